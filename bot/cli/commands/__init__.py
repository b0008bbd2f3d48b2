"""One module a command, each with a click `command`. A module is imported only when its command runs."""
