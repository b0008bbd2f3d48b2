"""Calendar files that are sent to the bot."""
