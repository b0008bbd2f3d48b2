"""What tests simulate: the clock and Telegram's server."""
