"""What a note's own words say about it: pattern, category, tags, title and summary. No I/O."""
