"""Kaiju Matinee. The `kaiju` command is the public interface; these modules are internal."""
