"""Telling people what the publisher found or did, each thing once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.buttons import button
from bot.conversation.messages import OWNER, Reply, Sound
from bot.conversation.receipts import refresh_receipt
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.sync.conflicts import conflict_card
from bot.dialogs.sync.refusals import refusal_card
from bot.features.app import App
from bot.features.sync.conflicts import bring_back
from bot.features.sync.syncing import untold_news
from locales import say
from storage.state import events
from storage.state.events import BadFile, DuplicateId, Event, Parked, Published, Refused, Renumbered

_LISTED = 8


@dataclass(frozen=True)
class _Notice:
    event: Event
    reply: Reply


@routes.tick(seconds=0.5)
async def pass_on_news(app: App) -> None:
    await post_news(app)


async def post_news(app: App) -> list[Reply]:
    """Move the waiting news to the mailbox, and return what was posted."""
    async with untold_news(app) as news:
        for event in news.events:
            if isinstance(event, Published | Parked | Refused):
                await refresh_receipt(app, event.change_id)
        cards = {conflict.change_id: conflict_card(conflict) for conflict in news.conflicts}
        cards |= {f"refused/{held.refusal}": refusal_card(held) for held in news.held}
        notices = [_Notice(event, reply) for event in news.events if (reply := _reply(event, cards))]
        notices += _renumbering_notices(news.events) + _file_notices(news.events)
        for notice in notices:
            letter = replace(notice.reply, sound=Sound.NEVER)
            await app.mailbox.post(notice.event.user or OWNER, letter, once=f"sync/{notice.event.once}")
    return [notice.reply for notice in notices]


def _reply(event: Event, cards: dict[str, Reply]) -> Reply | None:
    match event:
        case Parked():
            return cards.get(event.change_id)
        case Refused():
            return cards.get(event.once)
        case events.Stuck():
            return Reply(say("sync.news.stuck", cause=event.cause.error.markup))
        case events.Recovered():
            return Reply(say("sync.news.recovered"))
        case events.Rewritten():
            return _offer_to_restore(event)
        case events.MetadataRebuilt():
            return Reply(say("files.metadata_rebuilt", backup=event.backup))
        case events.StateRescued():
            return Reply(say("sync.news.state_rescued", backup=event.backup))
        case events.Realigned():
            return Reply(say("restores.realigned"))
    return None


def _renumbering_notices(waiting: Sequence[Event]) -> list[_Notice]:
    """One message for each person. An ID that moved twice is told as one move."""
    first: dict[str, Event] = {}
    origins: dict[str, dict[tuple[str, str], str]] = defaultdict(dict)
    for event in waiting:
        if isinstance(event, Renumbered):
            first.setdefault(event.user, event)
            moved = origins[event.user]
            for old, new in event.moves.items():
                moved[event.change_id, new] = moved.pop((event.change_id, old), old)
    notices = []
    for user, event in first.items():
        moves = [say("sync.news.moved", old=old, new=new) for (_, new), old in origins[user].items()]
        notices.append(_Notice(event, Reply(_listing(say("sync.news.renumbered", count=len(moves)), moves))))
    return notices


def _file_notices(waiting: Sequence[Event]) -> list[_Notice]:
    """One message for all the bad files of a pull, and one for all its duplicate IDs."""
    notices = []
    if bad := [event for event in waiting if isinstance(event, BadFile)]:
        causes = [say(event.problem, path=event.path) for event in bad]
        notices.append(_Notice(bad[0], Reply(_listing(say("sync.news.bad_files", count=len(bad)), causes))))
    if twins := [event for event in waiting if isinstance(event, DuplicateId)]:
        items = [
            say("sync.news.twin", id=twin.entry_id, paths=", ".join(twin.paths[:_LISTED])) for twin in twins
        ]
        notices.append(_Notice(twins[0], Reply(_listing(say("sync.news.twins", count=len(twins)), items))))
    return notices


def _offer_to_restore(event: events.Rewritten) -> Reply:
    names = [path.rpartition("/")[2] for path in event.vanished]
    text = _listing(say("sync.news.rewritten", count=len(names)), names)
    choices = (button("sync.restore", restore.bind(backup=event.backup)), button("sync.leave", leave.bind()))
    return Reply(
        wording.paragraphs(text, say("sync.news.backup", backup=event.backup)), (choices,), event.once
    )


def _listing(heading: Markup, items: Sequence[str]) -> Markup:
    shown = (say("sync.item", text=item) for item in items[:_LISTED])
    return wording.lines(heading, *shown, wording.and_more(len(items) - _LISTED))


@routes.action("sync.restore")
async def restore(turn: Turn, backup: str) -> Answer:
    count = await bring_back(turn.app, backup)
    return Reply(
        say("sync.restored", count=count) if count else say("sync.nothing_to_restore"), card=turn.card
    )


@routes.action("sync.leave")
async def leave(turn: Turn) -> Answer:
    return Reply(say("sync.left"), card=turn.card)
