"""Red Alert, after Giant Monster Rampage: Red Alert. Its core is our stand-in for a book that we lack."""
