"""The offer to take over reminders, recaps and shortcuts that a change of token has left behind."""

from dataclasses import replace

from bot.conversation import proposals, routes, wording
from bot.conversation.buttons import button
from bot.conversation.messages import Reply, Role, Sound
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.features.app import App
from bot.features.remind.other_bots import Belongings, adoption, belongings, decline, unclaimed
from locales import formats, say, words
from storage.text import shorten

_SHOWN = 5


@routes.tick(seconds=2)
async def offer_adoption(app: App) -> None:
    for found in await unclaimed(app):
        if not await app.mailbox.posting(card := _card(app, found.bot, found.user)):
            await app.mailbox.post(found.user, replace(_offer(app, found), sound=Sound.NEVER), once=card)


async def offers_again(turn: Turn) -> list[Reply]:
    """For someone who asks after their reminders while some are still elsewhere."""
    waiting = (found for found in await unclaimed(turn.app) if found.user == turn.user and found.reminders)
    return [_offer(turn.app, found) for found in waiting]


@routes.action("restores.adopt")
async def adopt(turn: Turn, bot: str) -> Answer:
    if repeated := await proposals.already_done(turn, turn.new_id("change")):
        return repeated
    found, card = await belongings(turn.app, bot, turn.user), _card(turn.app, bot, turn.user)
    if not found.counts:
        return Reply(say("restores.nothing"), card=card)
    change = turn.change(
        *await adoption(turn.app, found), subject="chore(session-memoria): adopt another bot's records"
    )
    done = Reply(say("restores.adopted", what=_summary(found)), card=card)
    # Its text is in the repository already, secrets and all.
    return await proposals.submit(turn, change, done, warned=True)


@routes.action("restores.leave")
async def leave(turn: Turn, bot: str) -> Answer:
    await decline(turn.app, bot, turn.user)
    again = ((button("restores.adopt", adopt.bind(bot=bot)),),)
    return Reply(say("restores.left"), again, card=_card(turn.app, bot, turn.user))


def _offer(app: App, found: Belongings) -> Reply:
    heading = say("restores.other_bot", bot=found.bot) if found.bot.isdecimal() else say("restores.terminal")
    texts = (say("sync.item", text=shorten(each.text, 80)) for each in found.reminders[:_SHOWN])
    listing = wording.lines(_summary(found), *texts, wording.and_more(len(found.reminders) - _SHOWN))
    choices = (
        button("restores.adopt", adopt.bind(bot=found.bot), Role.CONFIRM),
        button("restores.leave", leave.bind(bot=found.bot), Role.CANCEL),
    )
    text = wording.paragraphs(heading, listing, say("restores.ask"))
    return Reply(text, (choices,), card=_card(app, found.bot, found.user))


def _summary(found: Belongings) -> str:
    return formats.listing([words(f"restores.count.{name}", count=n) for name, n in found.counts.items()])


def _card(app: App, bot: str, user: str) -> str:
    return f"adoption/{app.settings.bot_id}/{user}/{bot}"
