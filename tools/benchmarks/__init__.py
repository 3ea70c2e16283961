"""The sections of tools/bench.py. Each module here that has a `run()` is one."""
