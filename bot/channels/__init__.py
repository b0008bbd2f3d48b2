"""Transports that carry messages to the dialogs and replies back."""
