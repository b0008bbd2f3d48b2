"""The `memoria` command."""
