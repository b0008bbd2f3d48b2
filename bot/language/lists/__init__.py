"""What a message says of a list."""
