"""The script that plays Invasion."""
