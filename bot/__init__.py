"""The assistant: channels, dialogs, features and the language that it understands."""
