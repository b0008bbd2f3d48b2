"""Keeping in step with the remote, and what publishing leaves to a person."""
