"""The kaiju command."""
