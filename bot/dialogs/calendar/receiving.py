"""An `.ics` file sent in the chat: one card for its events, or for what changed in them."""

import datetime as dt
from typing import TYPE_CHECKING

from markupsafe import Markup

from bot.conversation import proposals, routes, wording
from bot.conversation.messages import Reply
from bot.conversation.receipts import with_blanks
from bot.conversation.routes import Answer, Form
from bot.conversation.turn import Turn
from bot.dialogs.save.start import keep_whole
from bot.dialogs.tasks.wording import due_of, due_text
from bot.features.tasks import repeats
from bot.features.tasks.finding import held_by
from locales import formats, say, words
from storage.changes import AddEntry
from storage.errors import MemoriaError
from storage.limits import CALENDAR_EVENTS
from storage.text import shorten

if TYPE_CHECKING:
    from bot.features.calendar.plan import Step

_LISTED = 8
_DAY = dt.timedelta(days=1)


@routes.form(Form.DOCUMENT)
async def offer_events(turn: Turn) -> Answer:
    """A file that cannot be read as a calendar can still be kept, as any other."""
    files = turn.message.attachments if turn.message else ()
    if not files or not all(each.file and each.name.lower().endswith(".ics") for each in files):
        return None
    from bot.features.calendar.plan import plan_for

    if receipt := await proposals.already_done(turn, turn.new_id("change")):
        return receipt
    try:
        plan = await plan_for(turn.app, [each.file for each in files if each.file], turn.text, turn.now)
    except MemoriaError as error:
        return [Reply(error.markup, passing=True), await keep_whole(turn)]
    left_out = wording.lines(
        *(
            say(f"calendar.left_out.{cause}", count=count, limit=CALENDAR_EVENTS)
            for cause, count in plan.left_out.items()
            if count
        )
    )
    if not plan.steps:
        return Reply(wording.lines(say("calendar.nothing_new"), left_out))
    steps, first = plan.steps, plan.steps[0]
    events = wording.lines(
        *(_event(step, turn.today, in_full=len(steps) == 1) for step in steps[:_LISTED]),
        say("calendar.more", count=len(steps) - _LISTED) if len(steps) > _LISTED else "",
    )
    said = "\n".join(filter(None, (turn.text, first.invitation.description)))
    is_one_new = len(steps) == 1 and isinstance(first.operation, AddEntry)
    question = wording.lines(
        say("calendar.ask"), events, wording.quote(said) if said and is_one_new else "", left_out
    )
    done = wording.lines(
        say("calendar.saved_as", id=with_blanks(first.entry).id) if is_one_new else say("calendar.saved"),
        events,
    )
    subject = "feat(session-memoria): add events from a calendar file" if len(steps) > 1 else ""
    change = turn.change(*(step.operation for step in steps), subject=subject)
    return await proposals.propose(turn, change, Reply(question), Reply(done))


def _event(step: "Step", today: dt.date, in_full: bool) -> Markup:
    invitation, when = step.invitation, _when(step, today)
    title = shorten(invitation.title, 80)
    if isinstance(step.operation, AddEntry):
        line = say("calendar.event", title=title, when=when)
    elif invitation.is_cancelled:
        return say("calendar.event_cancelled", title=title, when=when)
    else:
        old = "".join(due_of(todo, today) for todo in held_by(step.entry) if not todo.line)
        line = say("calendar.event_changed", title=title, when=f"{old} → {when}" if old not in when else when)
    place = invitation.location if in_full else ""
    return wording.lines(
        line,
        place and say("calendar.place", place=shorten(place, 100)),
        *(say(f"calendar.caveat.{caveat}") for caveat in invitation.caveats),
    )


def _when(step: "Step", today: dt.date) -> str:
    invitation = step.invitation
    if not invitation.due:
        return words("calendar.undated")
    when, last = due_text(invitation.due, today, invitation.repeats), repeats.last_day(invitation.repeats)
    length = dt.timedelta(minutes=invitation.minutes)
    if length > _DAY and not invitation.repeats:
        last = (dt.datetime.fromisoformat(invitation.due) + (length - dt.timedelta(minutes=1))).date()
    return words("calendar.until", when=when, day=formats.short_day(last, today)) if last else when
