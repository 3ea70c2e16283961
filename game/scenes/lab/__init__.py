"""The monster lab: one builder for every game that describes its builds."""
