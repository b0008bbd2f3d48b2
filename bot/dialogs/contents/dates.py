"""A note whose file has been read gets its title, and the date on a bill or an invitation is offered."""

from dataclasses import replace

from bot.conversation import routes, wording
from bot.conversation.actor import Actor
from bot.conversation.messages import Reply, Sound
from bot.conversation.proposals import propose
from bot.dialogs.tasks.wording import due_text
from bot.features.app import App
from bot.features.contents import arrivals
from bot.features.edit.updates import edit
from bot.language.tasks.deadlines import Deadline
from locales import say
from storage.entries import Entry
from storage.tasks import EntryKind


@routes.tick(seconds=2)
async def follow_up_arrivals(app: App) -> None:
    for arrival, saved, contents in await arrivals.ready(app):
        entry = await arrivals.give_title(app, arrival, saved, contents)
        if deadline := arrivals.deadline_for(entry, contents, app.clock()):
            name = f"printed date/{entry.key}"
            offer = await _offer(Actor.unprompted(app, arrival.user, name), entry, deadline)
            await app.mailbox.post(
                arrival.user, replace(offer, sound=Sound.NEVER, follows=arrival.key), once=name
            )
        await arrivals.settle(app, arrival)


async def _offer(actor: Actor, entry: Entry, deadline: Deadline) -> Reply:
    kind = EntryKind.EVENT if deadline.is_appointment else EntryKind.TASK
    line = say("contents.dated", title=entry.title, due=due_text(deadline.due, actor.today))
    return await propose(
        actor,
        actor.change(edit(entry, actor.today, kind=kind.value, due=deadline.due)),
        Reply(wording.lines(say(f"contents.offer.{kind}"), line), about=entry.key, unasked=True),
        Reply(wording.lines(say("contents.in_agenda"), line), about=entry.key),
    )
