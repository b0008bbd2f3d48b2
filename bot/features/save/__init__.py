"""From what someone said to a note: suggesting, checking and filing it."""
