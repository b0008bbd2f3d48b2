"""Messages that ask for nothing. They change nothing, but may be offered for saving or jog a memory."""

from dataclasses import replace

from bot.conversation import routes, wording
from bot.conversation.messages import Button, Message, Reply
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.find.search import answer_question
from bot.dialogs.find.show import open_button
from bot.dialogs.layers.pinning import notice_rule
from bot.dialogs.projects.things import project_pointed_at
from bot.dialogs.save import card
from bot.dialogs.save.said import keep_button, remember_said
from bot.dialogs.save.sources import SAID, note_of
from bot.dialogs.save.start import keep_whole
from bot.features.app import App
from bot.features.find.answers import names_a_value
from bot.features.find.entries import entry_saying
from bot.features.save import turns
from bot.features.save.pitfalls import pitfall_in
from bot.features.save.turns import Said
from bot.language.grammar.phrasing import laughs, mentions
from bot.language.intents import Fields, Statement
from bot.language.save import hints
from bot.language.suggest.actions import actions_in, heading_of
from bot.language.suggest.patterns import analyse
from locales import formats, say


@routes.intent(Statement)
async def hear_statement(turn: Turn, intent: Statement) -> Answer:
    if turn.message and (turn.message.attachments or turn.message.shared):
        return await keep_whole(turn)
    if not turn.text.strip():
        return Reply(say("save.unsupported"))
    if not turn.text.strip("? "):
        return Reply(say("statement.puzzled"))
    if intent.small_talk or hints.only_says_goodbye(turn.text):
        return Reply(say("statement.hello")) if hints.greets(turn.text) else []
    if not intent.question and (rule := await notice_rule(turn)):
        return rule
    said = await remember_said(turn)
    reply = await _answer(turn, intent, said)
    return replace(reply, shows=(*reply.shows, SAID.thing(said.id)))


async def _answer(turn: Turn, intent: Statement, said: Said) -> Reply:
    keep = keep_button(said)
    if warning := await _recall(turn, keep):
        return warning
    if (kind := _worth_keeping(turn)) and not await entry_saying(turn.app, turn.text):
        note = replace(
            note_of([said]), volunteered=True, chosen=Fields(project=await project_pointed_at(turn))
        )
        return replace(await card.offer(turn, note, say(f"statement.offer.{kind}")), unasked=True)
    may_ask = intent.question or hints.may_ask(turn.text) or names_a_value(turn.text)
    if may_ask and (found := await answer_question(turn)):
        return found if intent.question else replace(found, buttons=(*found.buttons, (keep,)))
    text = say("statement.unknown" if intent.question else "statement.noted")
    return Reply(text, ((keep,),), card=said.note_id, unasked=True)


def _worth_keeping(turn: Turn) -> str:
    """What it plainly is, if it is worth a card that nobody asked for."""
    dated = sum(bool(item.due) for item in actions_in(turn.text, turn.now).items)
    if dated > 1 or (dated and "\n" in turn.text and heading_of(turn.text)):
        return "actions"
    if mentions("under_a_project", turn.text):
        return "project"
    analysis = analyse(turn.text)
    return analysis.kind if analysis.certain and not analysis.vague and not laughs(turn.text) else ""


async def _recall(turn: Turn, keep: Button) -> Reply | None:
    entry = await pitfall_in(turn.app, turn.text)
    if entry is None:
        return None
    day = formats.spoken_day(entry.date, turn.today)
    text = wording.lines(
        say("statement.pitfall", day=day), wording.quote(wording.excerpt(entry, 400)), wording.outcome(entry)
    )
    buttons = ((open_button(entry), keep),)
    return Reply(text, buttons, card=turn.new_id("recall"), about=entry.key, unasked=True)


@routes.tick(seconds=3600)
async def forget_old_statements(app: App) -> None:
    """What was only said goes sooner than a card, which its buttons can still confirm."""
    for kind in (Said, Message):
        await app.drafts.expire(turns.KEEP, kind)
