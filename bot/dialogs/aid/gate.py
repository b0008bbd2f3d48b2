"""`/aid-end`: the phase's summary, its rating, and the comments that may follow."""

import datetime as dt
from dataclasses import asdict, replace

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.buttons import button, stale_button
from bot.conversation.messages import Reply, Role, is_command
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.aid.commands import apply, command, place, replayed
from bot.features.aid import feedback, opinions, tally
from bot.features.aid.opinions import Comments, Rating
from bot.features.aid.state import Work, open_work, put_state, read_state
from bot.language.intents import Request, Statement
from bot.language.suggest.patterns import analyse
from locales import say
from storage.entries import Pattern
from storage.errors import MemoriaError
from storage.state.facts import Fact

_DELIVERABLES_SHOWN = 6
_INSISTED = Fact("aid.insisted", str, keep=dt.timedelta(days=2))


@command("end")
async def end(turn: Turn, arguments: str) -> Answer:
    work, rating = await open_work(turn.app, turn.user), opinions.read_rating(arguments)
    return await _rated(turn, work, rating) if work and rating else await open_gate(turn)


@routes.request("aid_end")
async def end_in_words(turn: Turn, request: Request) -> Answer:
    return await open_gate(turn) if await open_work(turn.app, turn.user) else None


@routes.action("aid.open_gate")
async def open_gate(turn: Turn) -> Answer:
    """Changes nothing: the phase stays open until it is rated, or the rating is declined twice."""
    work = await open_work(turn.app, turn.user)
    if work is None:
        return Reply(say("aid.none_open"), card=turn.card)
    return _ask_rating(turn, work, wording.paragraphs(await _summary(turn, work), say("aid.gate.scale")))


async def _summary(turn: Turn, work: Work) -> Markup:
    counted = await tally.tally_of(turn.app, work)
    saved = [wording.headline(entry, 80) for entry in await tally.entries_of(turn.app, work)]
    delivered = [*saved, *(f"“{quote}”" for quote in counted.delivered)]
    return wording.lines(
        say("aid.gate.title", **place(work)),
        say("aid.focus", text=counted.focus) if counted.focus else "",
        say("aid.gate.deliverables" if delivered else "aid.gate.no_deliverables"),
        *(f"• {line}" for line in delivered[:_DELIVERABLES_SHOWN]),
        wording.and_more(len(delivered) - _DELIVERABLES_SHOWN),
        say("aid.counts", revisions=counted.revisions, praise=counted.praise),
        *(f"🔧 “{quote}”" for quote in counted.to_fix),
        *(f"👍 “{quote}”" for quote in counted.praised),
    )


def _ask_rating(turn: Turn, work: Work, text: Markup) -> Reply:
    stars = tuple(button("aid.gate.stars", rate.bind(work_id=work.id, stars=n), n=n) for n in feedback.STARS)
    others = (
        button("aid.gate.skip", skip.bind(work_id=work.id)),
        button("aid.gate.back", back.bind(), Role.CANCEL),
    )
    card = turn.card or turn.new_id("card")
    return Reply(text, (stars, others), card=card, listener=hear_rating.bind(work_id=work.id))


async def _still_open(turn: Turn, work_id: str) -> Work | None:
    work = await open_work(turn.app, turn.user)
    return work if work and work.id == work_id else None


async def _passed(turn: Turn) -> Reply:
    return await replayed(turn) or stale_button()


@routes.action("aid.rate")
async def rate(turn: Turn, work_id: str, stars: int) -> Answer:
    work = await _still_open(turn, work_id)
    return await _rated(turn, work, Rating(stars)) if work else await _passed(turn)


@routes.action("aid.hear_rating")
async def hear_rating(turn: Turn, work_id: str) -> Answer:
    work = await _still_open(turn, work_id)
    if work is None:
        return await replayed(turn)
    if rating := opinions.read_rating(turn.text):
        return await _rated(turn, work, rating)
    return await skip(turn, work_id=work_id) if opinions.skips(turn.text) else None


@routes.action("aid.skip")
async def skip(turn: Turn, work_id: str) -> Answer:
    work = await _still_open(turn, work_id)
    if work is None:
        return await _passed(turn)
    if await turn.app.facts.read(_INSISTED[work.id]) in (None, turn.uid):
        await turn.app.facts.write(_INSISTED[work.id], turn.uid)
        return _ask_rating(turn, work, say("aid.gate.insist"))
    return await _close(turn, work, None, "")


@routes.action("aid.back")
async def back(turn: Turn) -> Answer:
    is_open = await open_work(turn.app, turn.user)
    return Reply(say("aid.gate.kept_open"), card=turn.card) if is_open else await _passed(turn)


async def _rated(turn: Turn, work: Work, rating: Rating) -> Reply:
    if rating.stars not in feedback.STARS:
        return _ask_rating(turn, work, wording.paragraphs(say("aid.gate.off_scale"), say("aid.gate.scale")))
    return await _close(turn, work, rating.stars, rating.comment)


async def _close(turn: Turn, work: Work, stars: int | None, comment: str) -> Reply:
    app = turn.app
    counted, comments = await tally.tally_of(app, work), await feedback.anonymous_comments(app, comment)
    path = await feedback.free_path(app, turn.now)
    text = wording.paragraphs(
        wording.lines(
            say("aid.gate.rated", **place(work), n=stars)
            if stars
            else say("aid.gate.unrated", **place(work)),
            say("aid.counts", revisions=counted.revisions, praise=counted.praise),
        ),
        _kept(comments) if comment else say("aid.comment.ask"),
    )
    buttons = () if comment else ((button("aid.comment.none", no_comment.bind()),),)
    operations = [
        feedback.put_feedback(path, work, counted, stars, comments),
        put_state((await read_state(app)).ending(work)),
    ]
    done = Reply(
        text, buttons, card=turn.card, listener=hear_reply.bind(path=path, first=not comment), asks=True
    )
    receipt = await apply(turn, operations, f"end {work.phase} as {work.role}", done)
    await tally.forget_words(app, work)
    await routes.end_cycle(turn)
    return receipt


@routes.action("aid.no_comment")
async def no_comment(turn: Turn) -> Answer:
    return Reply(say("aid.comment.thanks"))


@routes.action("aid.hear_reply")
async def hear_reply(turn: Turn, path: str, first: bool = False) -> Answer:
    """A reply to the receipt is a comment, however late it comes. Other words have to sound like one."""
    if turn.quotes_card and turn.text and (isinstance(turn.intent, Statement) or turn.intent.guessed):
        return await _comment(turn, path)
    if turn.late or not _is_comment(turn, first=first):
        return None
    if opinions.skips(turn.text):
        return await no_comment(turn)
    try:
        return await _comment(replace(turn, card=""), path)
    except MemoriaError as error:
        if error.key != "aid.comment_too_late":
            raise
    return None


def carries_more(turn: Turn) -> bool:
    """Whether the message is more than words addressed to the open question."""
    message = turn.message
    if message is None or message.edited or message.attachments or message.shared:
        return True
    return is_command(turn.text) or bool(message.quoted and not turn.quotes_card)


def _is_comment(turn: Turn, *, first: bool) -> bool:
    intent = turn.intent
    if carries_more(turn) or len(turn.text) > feedback.COMMENT_CHARACTERS:
        return False
    if opinions.skips(turn.text):
        return first
    if opinions.is_labelled(turn.text):
        return True
    if "?" in turn.text or not (intent.guessed or isinstance(intent, Statement)):
        return False
    if analyse(turn.text).pattern is Pattern.DECISION:
        return False
    sorted_out = opinions.sort_comments(turn.text)
    asks = isinstance(intent, Statement) and intent.question
    return bool(sorted_out.what_worked or sorted_out.what_didnt) or (first and turn.is_free_text and not asks)


async def _comment(turn: Turn, path: str) -> Reply:
    if again := await replayed(turn):
        return again
    comments = await feedback.anonymous_comments(turn.app, turn.text)
    operation = await feedback.add_comments(turn.app, path, comments)
    done = Reply(_kept(comments), listener=hear_reply.bind(path=path), asks=True)
    return await apply(replace(turn, card=""), [operation], "comment on a phase", done)


def _kept(comments: Comments) -> Markup:
    answers = (say(f"aid.comment.{name}", text=text) for name, text in asdict(comments).items() if text)
    return wording.lines(say("aid.comment.kept"), *answers)
