"""The one battle screen. It shows whatever rulebook it is given, and never asks which."""
