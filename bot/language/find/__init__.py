"""Questions to the memory, and the words that point at what is in it."""
