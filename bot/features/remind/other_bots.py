"""What a person left under another bot's ID, as a new token leaves it, and moving it to this bot."""

from dataclasses import dataclass, field, replace

from bot.features.app import App
from bot.features.records import Records
from bot.features.remind.reminders import Reminder
from bot.features.remind.timetable import Progress
from bot.features.revisions import PerRevision
from bot.features.schedules import Postponement, RecapSchedule, postponement_name
from bot.features.shortcuts import Shortcut, shortcut_named
from bot.features.users.owner import AT_THE_TERMINAL, names_of
from bot.features.users.pairing import Pairing
from bot.features.users.preferences import Preferences
from storage.changes import PutFile

_FOLDER = "assistant"


@dataclass(frozen=True)
class Belongings:
    bot: str
    user: str
    reminders: list[Reminder] = field(default_factory=list)
    schedules: list[RecapSchedule] = field(default_factory=list)
    shortcuts: list[Shortcut] = field(default_factory=list)

    @property
    def counts(self) -> dict[str, int]:
        sizes = len(self.reminders), len(self.schedules), len(self.shortcuts)
        return {name: n for name, n in zip(("reminders", "schedules", "shortcuts"), sizes, strict=True) if n}


@dataclass(frozen=True)
class Declined:
    bot: str


_unclaimed = PerRevision[list[Belongings]]()


async def unclaimed(app: App) -> list[Belongings]:
    """What this bot's users have elsewhere, and have not chosen to leave there."""

    async def read() -> list[Belongings]:
        paths = await app.memory.list_files(_FOLDER)
        bots = {path.split("/")[1] for path in paths if path.count("/") > 1} - {app.settings.bot_id}
        found = [
            await belongings(app, bot, user)
            for bot in sorted(bots)
            for user in await Pairing(app).users()
            if not await app.records.get(f"declined/{user}/{bot}", Declined)
        ]
        return [each for each in found if each.counts]

    return await _unclaimed.get(app.memory, read) if app.settings.token else []


async def belongings(app: App, bot: str, user: str) -> Belongings:
    """The owner's include those made at the terminal. A shortcut whose name is taken here stays behind."""
    there, names = Records(app.memory, app.clock, bot), await names_of(app, user)
    return Belongings(
        bot,
        user,
        [each for each in await there.all("reminders", Reminder) if each.user in names],
        [each for each in await there.all("schedules", RecapSchedule) if each.user in names],
        [
            each
            for each in await there.all("shortcuts", Shortcut)
            if (each.user or AT_THE_TERMINAL) in names and not await shortcut_named(app, each.name, user)
        ],
    )


async def adoption(app: App, found: Belongings) -> list[PutFile]:
    """A move, so that nothing is sent by both bots. How far each thing had got comes along."""
    there, user, moves = Records(app.memory, app.clock, found.bot), found.user, list[PutFile]()

    def move(name: str, record: object, new_name: str = "") -> None:
        moves.extend((there.remove(name), app.records.put(new_name or name, record)))

    for folder, items in (("reminders", found.reminders), ("schedules", found.schedules)):
        for item in items:
            move(f"{folder}/{item.id}", replace(item, user=user))
            if progress := await there.get(name := f"sent/{folder}/{item.id}", Progress):
                move(name, progress)
    for shortcut in found.shortcuts:
        move(shortcut.record, mine := replace(shortcut, user=user), mine.record)
    for postponed in await there.all("postponed", Postponement):
        if postponed.user == user:
            move(postponement_name(postponed), postponed)
    preferences = await there.get(name := f"preferences/{user}", Preferences)
    if preferences and not await app.records.get(name, Preferences):
        moves.append(app.records.put(name, preferences))
    return moves


async def decline(app: App, bot: str, user: str) -> None:
    record = app.records.put(f"declined/{user}/{bot}", Declined(bot))
    await app.records.write(record, subject="leave another bot's records alone")
