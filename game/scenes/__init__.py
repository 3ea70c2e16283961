"""The screens, kept on a stack."""
