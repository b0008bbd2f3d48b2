"""Who may use the bot, and what each of them has chosen."""
