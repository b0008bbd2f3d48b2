"""Finding entries by their words and by their meaning."""
