"""The Telegram channel: transport only.

An update goes `poller` -> inbox -> `routing` -> `gathering` -> `conversation` -> assistant, and the
replies come back through `sending`. `service` starts and stops all of it.
"""

from bot.channels.telegram.client import check_token, serves_files
from bot.channels.telegram.service import run_bot

__all__ = ["check_token", "run_bot", "serves_files"]
