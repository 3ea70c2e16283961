"""Escape, after Escape from Monster Island. Its core is our stand-in for a book that we lack."""
