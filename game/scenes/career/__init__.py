"""Careers: the tour, what each battle earns, and the ending."""
