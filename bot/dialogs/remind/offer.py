"""A note that also asks for a reminder gets it with one tap."""

from dataclasses import replace

from bot.conversation import wording
from bot.conversation.actor import Actor
from bot.conversation.buttons import button
from bot.conversation.messages import Reply
from bot.dialogs.remind import times
from bot.dialogs.remind.booking import go_on
from bot.dialogs.remind.plan import Plan
from bot.features.remind.timing import NoSuchTimeError
from bot.features.save.notes import Note
from bot.language.remind.embedded import reminder_in
from locales import formats, say
from storage.changes import derived_id
from storage.entries import Entry


def with_reminder_offer(actor: Actor, receipt: Reply, note: Note, entry: Entry) -> Reply:
    """Times count from when the note was written. Forwarded words ask for nothing."""
    said_at = note.at.astimezone(actor.app.settings.timezone)
    intent = reminder_in("\n".join(part.text for part in note.parts), said_at)
    if intent is None:
        return receipt
    plan = Plan(
        id=derived_id(f"{note.id}/reminder"),
        text=intent.content or wording.headline(entry),
        entry=entry.key,
    ).timed_by(intent)
    try:
        timing = None if plan.doubt else plan.timing(actor.now)
    except NoSuchTimeError:
        plan, timing = replace(plan, day=None, time=None, recurrence=None), None
    action = go_on.bind(plan=plan.packed)
    if timing and timing.first > actor.now:
        when = times.repetition(timing) or formats.moment(timing.first, actor.today)
        offer = button("remind.in_note_at", action, when=when)
    else:
        offer = button("remind.in_note_ask", action)
    text = wording.lines(receipt.text, say("remind.in_note"))
    return replace(receipt, text=text, buttons=(*receipt.buttons, (offer,)))
