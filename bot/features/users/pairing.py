"""Who may use the bot, and the code that lets its first user in."""

import datetime as dt
import secrets
from collections import Counter
from dataclasses import dataclass

from bot.features.app import App
from bot.features.revisions import PerRevision

GUESSES = 5
GUESS_WINDOW = dt.timedelta(minutes=15)

_FOLDER = "pairings"
# 12 of these 30 characters make 58 bits. Those that look alike in a terminal are left out.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 12


@dataclass(frozen=True)
class Paired:
    user: str
    since: dt.datetime

    def __post_init__(self) -> None:
        if not (self.user and self.user.isdecimal() and self.since):
            raise ValueError("a pairing needs a user's number and a date")


class Pairing:
    """The code exists only in this process's memory, and works once, while nobody is allowed yet."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._code = ""
        self._guesses: Counter[str] = Counter()
        self._window_start = app.clock()
        self._paired = PerRevision[list[str]]()

    async def users(self) -> tuple[str, ...]:
        """Everyone allowed, the owner first: those in the settings, then those paired in the repository."""
        paired = await self._paired.get(self._app.memory, self._read)
        return tuple(dict.fromkeys((*self._app.settings.allowed_users, *paired)))

    async def allows(self, user: str) -> bool:
        return user in self._app.settings.allowed_users or user in await self.users()

    async def offer(self) -> str:
        """A new code, or nothing when the bot already has a user."""
        self._code = "" if await self.users() else "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))
        return self._code

    async def claim(self, user: str, guess: str) -> bool:
        """Pair `user` if `guess` is the code. Wrong guesses lock out only the one who made them."""
        if not self._code or await self.users() or not self._may_guess(user):
            return False
        if not secrets.compare_digest(guess.upper().encode(), self._code.encode()):
            return False
        record = self._app.records.put(f"{_FOLDER}/{user}", Paired(user, self._app.clock()))
        await self._app.records.write(record, subject="pair a Telegram user")
        self._code = ""
        return True

    async def _read(self) -> list[str]:
        records = await self._app.records.all(_FOLDER, Paired)
        records.sort(key=lambda record: record.since.timestamp())
        return [record.user for record in records]

    def _may_guess(self, user: str) -> bool:
        if abs((now := self._app.clock()) - self._window_start) >= GUESS_WINDOW:
            self._guesses.clear()
            self._window_start = now
        self._guesses[user] += 1
        return self._guesses[user] <= GUESSES
