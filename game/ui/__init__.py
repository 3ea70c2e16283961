"""The window, input intents and widgets."""
