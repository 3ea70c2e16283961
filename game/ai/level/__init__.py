"""The computer player of Super Game Level."""
