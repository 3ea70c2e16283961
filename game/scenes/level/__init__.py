"""The screens of Super Game Level."""
