"""Records: a match written down, to be taken up again or watched. docs/files.md describes the format."""
