"""`/aid-improve`: trends, then each suggestion and memory candidate in turn, then the archive."""

import datetime as dt
from dataclasses import dataclass, replace
from functools import partial

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.buttons import button, stale_button
from bot.conversation.messages import Reply, Role
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.aid.commands import apply, command, replayed
from bot.dialogs.aid.memories import LINE_CHARACTERS
from bot.dialogs.aid.wording import label, reason
from bot.features.aid import analysis
from bot.features.aid.analysis import Finding
from bot.features.aid.setup import read_config
from bot.features.aid.state import read_state
from bot.features.aid.trends import Figures, Trends
from bot.language.intents import Request, Save, Statement
from locales import formats, say, words
from storage.errors import MemoriaError
from storage.secrets import mask_secrets
from storage.state.facts import Fact

_STEADY = 0.25


@dataclass(frozen=True, kw_only=True)
class Review:
    id: str
    paths: tuple[str, ...]
    findings: tuple[Finding, ...]
    at: int = 0
    """The finding on screen. Buttons carry it, so that a second tap does not decide the next one."""
    adopted: int = 0


_DECLINED = Fact("aid.declined", int)
_REVIEW = Fact("aid.review", Review, keep=dt.timedelta(days=30))


async def threshold_prompt(turn: Turn) -> list[Reply]:
    """After a "no" it waits for as many phases again."""
    state, config = await read_state(turn.app), await read_config(turn.app)
    pending = state.pending_feedback_count
    declined_at = await turn.app.facts.read(_DECLINED[turn.user])
    asked_lately = (
        declined_at is not None and 0 <= state.total_sessions - declined_at < config.improvement_threshold
    )
    if pending < config.improvement_threshold or asked_lately:
        return []
    options = (
        button("aid.prompt.yes", begin.bind(), Role.CONFIRM),
        button("aid.prompt.no", decline.bind(), Role.CANCEL),
    )
    return [Reply(say("aid.prompt.ask", count=pending), (options,), card=turn.new_id("prompt"))]


@routes.action("aid.decline")
async def decline(turn: Turn) -> Answer:
    await turn.app.facts.write(_DECLINED[turn.user], (await read_state(turn.app)).total_sessions)
    return Reply(say("aid.prompt.declined"), card=turn.card)


@command("improve")
async def improve(turn: Turn, arguments: str) -> Answer:
    return await begin(turn)


@routes.request("aid_improve")
async def improve_in_words(turn: Turn, request: Request) -> Answer:
    waiting = (await read_state(turn.app)).pending_feedback_count
    return await improve(turn, "") if waiting and not request.guessed else None


@routes.action("aid.improve")
async def begin(turn: Turn) -> Answer:
    found = await analysis.analyse_feedback(turn.app)
    unreadable = [say("aid.improve.unreadable", path=path) for path in found.unreadable[:3]]
    if not found.paths:
        return await replayed(turn) or Reply(
            wording.lines(say("aid.improve.nothing"), *unreadable), card=turn.card
        )
    trends = Reply(wording.lines(_trends(found.trends), *unreadable), card=turn.card)
    review = Review(id=turn.new_id("review"), paths=found.paths, findings=found.findings)
    return [trends, *await _move_on(replace(turn, card=""), review, adopt=0, over=0)]


def _trends(trends: Trends) -> Markup:
    recent, earlier = trends.recent, trends.earlier
    change = Markup()
    if recent.average_rating is not None and earlier.average_rating is not None:
        step = recent.average_rating - earlier.average_rating
        direction = "steady" if abs(step) < _STEADY else "up" if step > 0 else "down"
        change = say(f"aid.trends.{direction}", before=_figures(earlier))
    phases = [f"• {label(phase)}: {_figures(figures)}" for phase, figures in trends.by_phase.items()]
    title = say("aid.trends.title", count=recent.sessions, figures=_figures(recent))
    return wording.lines(title, change, *phases)


def _figures(figures: Figures) -> str:
    revisions = formats.number(figures.average_revisions, 1)
    if figures.average_rating is None:
        return words("aid.trends.unrated", revisions=revisions)
    return words("aid.trends.figures", rating=formats.number(figures.average_rating, 1), revisions=revisions)


def _card(review: Review) -> Reply:
    finding, decision = review.findings[review.at], partial(decide.bind, review_id=review.id, at=review.at)
    accept, refuse = decision(adopt=1), decision(adopt=0)
    count = {"n": review.at + 1, "total": len(review.findings)}
    if topic := finding.topic:
        title = say("aid.improve.suggestion", **count, topic=label(topic))
        row = [
            button("aid.improve.approve", accept, Role.CONFIRM),
            button("aid.improve.edit", edit.bind(review_id=review.id, at=review.at)),
            button("aid.improve.reject", refuse, Role.CANCEL),
        ]
    else:
        title = say("aid.improve.candidate", **count)
        row = [
            button("aid.improve.promote", accept, Role.CONFIRM),
            button("aid.improve.skip", refuse, Role.CANCEL),
        ]
    suggestions = sum(bool(one.target) for one in review.findings[review.at :])
    every = [button("aid.improve.approve_all", decision(adopt=suggestions))] * (suggestions > 1)
    text = wording.lines(title, wording.quote(finding.line), reason(finding))
    return Reply(text, (tuple(row), tuple(every)), card=f"{review.id}/{review.at}")


async def _on_screen(turn: Turn, review_id: str, at: int) -> Review | None:
    review = await turn.app.facts.read(_REVIEW[turn.user])
    return review if review and (review.id, review.at) == (review_id, at) else None


@routes.action("aid.decide")
async def decide(turn: Turn, review_id: str, at: int, adopt: int) -> Answer:
    """Adopt the next `adopt` findings, or with 0 turn down the one on screen."""
    if review := await _on_screen(turn, review_id, at):
        return await _move_on(turn, review, adopt=adopt, over=adopt or 1)
    return await replayed(turn) or stale_button()


async def _move_on(turn: Turn, review: Review, *, adopt: int, over: int) -> list[Reply]:
    """Each approval is written at once, so a review left halfway loses nothing; the last one archives too."""
    taken = review.findings[review.at : review.at + adopt]
    review = replace(review, at=review.at + over, adopted=review.adopted + adopt)
    is_over = review.at >= len(review.findings)
    operations = await analysis.adopt(turn.app, taken)
    lines = [_adopted(finding) for finding in taken]
    if is_over:
        operations += await analysis.archive(turn.app, review.paths)
        key = "aid.improve.done" if review.findings else "aid.improve.no_findings"
        lines.append(say(key, count=len(review.paths), adopted=review.adopted, total=len(review.findings)))
    outcome = Reply(wording.lines(*lines) or say("aid.improve.rejected"), card=turn.card)
    if operations:
        outcome = await apply(turn, operations, "learn from work feedback", outcome)
    await turn.app.facts.write(_REVIEW[turn.user], review)
    return [outcome] * bool(over or is_over) + ([] if is_over else [_card(review)])


def _adopted(finding: Finding) -> Markup:
    if topic := finding.topic:
        return say("aid.improve.approved", topic=label(topic), line=finding.line)
    return say("aid.memory.added", line=finding.line)


@routes.action("aid.edit")
async def edit(turn: Turn, review_id: str, at: int) -> Answer:
    review = await _on_screen(turn, review_id, at)
    if review is None:
        return stale_button()
    back = button("flow.back", reword.bind(review_id=review_id, at=at), Role.CANCEL)
    text = say("aid.improve.ask_wording", line=review.findings[at].line)
    return Reply(text, ((back,),), card=turn.card, listener=hear_wording.bind(review_id=review_id, at=at))


@routes.action("aid.hear_wording")
async def hear_wording(turn: Turn, review_id: str, at: int) -> Answer:
    """Advice is often worded as an order ("liste os riscos"), so only a save or a request is let through."""
    small_talk = isinstance(turn.intent, Statement) and turn.intent.small_talk
    if not turn.text.strip() or small_talk or isinstance(turn.intent, Request | Save):
        return None
    if len(turn.text) > LINE_CHARACTERS:
        raise MemoriaError("aid.line_too_long", count=LINE_CHARACTERS)
    return await reword(turn, review_id=review_id, at=at, line=" ".join(mask_secrets(turn.text).split()))


@routes.action("aid.reword")
async def reword(turn: Turn, review_id: str, at: int, line: str = "") -> Answer:
    review = await _on_screen(turn, review_id, at)
    if review is None:
        return stale_button()
    findings = list(review.findings)
    findings[at] = replace(findings[at], line=line or findings[at].line)
    review = replace(review, findings=tuple(findings))
    await turn.app.facts.write(_REVIEW[turn.user], review)
    return _card(review)
