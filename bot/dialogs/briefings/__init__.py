"""Tasks that come back unasked: the due notice, the morning briefing and the weekly review."""
