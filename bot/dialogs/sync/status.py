"""Where publishing stands: what waits, why, and a way to try again now."""

import datetime as dt
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.buttons import button
from bot.conversation.messages import Reply
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.sync.conflicts import conflict_card, file_name
from bot.dialogs.sync.refusals import refusal_card
from bot.features.sync.syncing import standing
from bot.language.intents import Request
from locales import formats, say
from storage.markdown import is_entry_path
from storage.sync.reports import SyncStatus, Waiting

_CARDS = 3


@routes.request("sync_status")
async def show_status(turn: Turn, request: Request) -> Answer:
    return await _try_and_report(turn, push=False)


@routes.command("sync", menu="sync.menu", position=80)
async def sync_command(turn: Turn, arguments: str) -> Answer:
    return await _try_and_report(turn, push=False)


@routes.action("sync.now")
async def send_now(turn: Turn) -> Answer:
    return await _try_and_report(turn, push=True)


async def _try_and_report(turn: Turn, *, push: bool) -> Answer:
    found = await standing(turn.app, push=push)
    status, slow = found.status, found.slow
    can_send = status.remote and (status.waiting or status.failure or slow)
    buttons = ((button("sync.send_now", send_now.bind()),),) if can_send else ()
    text = status_text(status, turn.app.clock(), slow=slow)
    cards = [conflict_card(conflict) for conflict in found.conflicts[:_CARDS]]
    cards += [replace(refusal_card(held), card=turn.new_id(held.refusal)) for held in found.held[:_CARDS]]
    return [Reply(text, buttons, card=turn.card or turn.new_id("card")), *cards]


def status_text(status: SyncStatus, now: dt.datetime, *, slow: bool = False) -> Markup:
    failure = status.failure
    waiting = wording.lines(
        say("sync.status.waiting", count=status.waiting),
        *(_waiting_line(change, now) for change in status.oldest),
        wording.and_more(status.waiting - len(status.oldest)),
    )
    if not status.remote:
        place = say("sync.status.local")
    else:
        place = say("sync.status.remote", remote=status.remote, branch=status.branch)
    last = status.synced_at if status.remote and (failure or slow) else None
    return wording.paragraphs(
        waiting if status.waiting else _nothing_waits(status, slow=slow),
        say("sync.status.parked", count=status.parked) if status.parked else "",
        say("refusal.count", count=status.refused) if status.refused else "",
        say("flow.error", cause=failure.markup) if failure else "",
        say("sync.status.slow") if slow and not failure else "",
        wording.lines(
            place,
            say("sync.status.manual") if status.remote and not status.auto_push else "",
            say("sync.status.last", when=formats.moment(last, now.date())) if last else "",
        ),
    )


def _nothing_waits(status: SyncStatus, *, slow: bool) -> Markup:
    if status.parked or status.refused:
        return Markup()
    if not status.remote:
        return say("sync.status.kept")
    return say("sync.status.nothing_waits" if status.failure or slow else "sync.status.in_step")


def _waiting_line(change: Waiting, now: dt.datetime) -> Markup:
    effects = sorted(change.effects, key=lambda effect: not is_entry_path(effect.path))
    when = formats.moment(change.at.astimezone(now.tzinfo), now.date())
    return say("sync.status.change", name=file_name(effects[0]) if effects else "…", when=when)
