"""Kaiju Matinee. The `kaiju` command is the public interface; these modules are not."""

import os

# pygame greets on standard output as it is imported, which would spoil `--json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Our matrices are small, and threads for them would only take a core from the window or another game.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

__version__ = "0.1.0"
