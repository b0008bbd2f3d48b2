"""Publishing: changes are replayed on the remote's tip, never merged."""
