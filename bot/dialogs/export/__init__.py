"""Taking the memory out as a file."""
