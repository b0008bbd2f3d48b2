"""One dialog a feature: a message or a tap goes in, replies come out as values."""
