"""Pressing a button in words: by its label, or by a yes, a no or a "mais"."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.conversation import routes
from bot.conversation.buttons import buttons_of, label_form, offered
from bot.conversation.choice import Candidate, Step
from bot.conversation.focus import Age, Screen
from bot.conversation.messages import Button, Reply, Role, Thing
from bot.conversation.proposals import decision_row
from bot.conversation.receipts import undo_change
from bot.conversation.routes import Answer
from bot.conversation.things import Kind
from bot.conversation.turn import Turn
from bot.language.find.targets import target_of
from bot.language.grammar.phrasing import mentions
from bot.language.intents import Intent, Request
from bot.language.save import hints
from locales import say
from storage.search.words import terms

LABEL = 3.0
"""The score of a button's very label, which no reading reaches."""

_EARLIER_LABEL, _PARAPHRASE, _EARLIER = 1.05, 1.5, 0.6


def by_label(turn: Turn) -> list[Candidate]:
    """A label that two screens of one rank share is left to the readings, which ask which is meant."""
    if not (typed := label_form(turn.text)):
        return []
    for rank in dict.fromkeys(screen.rank for screen in turn.focus.screens):
        here = [screen for screen in turn.focus.screens if screen.rank == rank]
        named = [
            (screen, found)
            for screen in here
            for found in buttons_of(screen.reply)
            if label_form(found.label) == typed
        ]
        if named and (here[0].is_last or not rank or (here[0].is_recent and not typed.isdigit())):
            (screen, found), *others = named
            if others and found.role is None and not typed.isdigit():
                return []
            is_in_reach = screen.is_last or not rank
            if is_in_reach or found.role is None or (screen.age is Age.NEAR and found.role is Role.CONFIRM):
                is_warned = found.role is Role.CONFIRM and not screen.is_last and _warns(screen)
                return (
                    [] if is_warned else [_press([(screen, found)], LABEL if is_in_reach else _EARLIER_LABEL)]
                )
            return []
    return list(_paraphrased(turn))


def _paraphrased(turn: Turn) -> Iterator[Candidate]:
    """The one button that the message names in another form: "junta com a outra" for Juntar à outra."""
    said = terms(hints.bare_order(turn.text)) if turn.is_free_text else []
    named = [
        (screen, found)
        for screen in turn.focus.first
        for found in buttons_of(screen.reply)
        if said and (label := terms(found.label))[:1] == said[:1] and {*said} <= {*label}
        if not any(map(str.isdigit, found.label))
    ]
    if len(named) == 1:
        yield _press(named, _PARAPHRASE)


async def by_role(turn: Turn, intent: Intent) -> list[Candidate]:
    name = intent.name if isinstance(intent, Request) else ""
    if name == "undo":
        return _taking_back(turn)
    if name not in tuple(Role) or (name == Role.CANCEL and is_private(intent)):
        return []
    role = Role(name)
    # An offer that the user talked past is no longer asking.
    asking = [
        (screen, found)
        for screen in turn.focus.screens
        if (found := screen.reply.pressed_by(role)) and (screen.is_last or not screen.reply.unasked)
    ]
    asking = [pair for pair in asking if pair[0].rank == asking[0][0].rank]
    screen = asking[0][0] if asking else None
    if (
        target_of(intent).query
        and len({each.reply.card for each in turn.focus.screens if _waiting(each)}) > 1
    ):
        return []
    if role is Role.CONFIRM:
        return _yes(turn, intent, asking) if screen else []
    is_reached = bool(screen and (screen.is_last or not screen.rank))
    if role is Role.CANCEL and not is_reached and (undo := offered(turn.focus.last, undo_change.name)):
        return [Candidate(score=_EARLIER, steps=(Step(offer_undo.bind(**undo.arguments)),))]
    if screen is None or not (is_reached or screen.is_recent):
        return []
    return [_press(asking if role is Role.CANCEL else asking[:1], 1 if is_reached else _EARLIER)]


def _taking_back(turn: Turn) -> list[Candidate]:
    """Under a card that waits, "desfaz" is about that card, not about the change before it."""
    waiting = [screen for screen in turn.focus.first if screen.is_last and not screen.reply.unasked]
    pairs = [(screen, found) for screen in waiting if (found := screen.reply.pressed_by(Role.CANCEL))]
    if pairs and (yes := pairs[0][0].reply.pressed_by(Role.CONFIRM)) and yes.action.name == undo_change.name:
        pairs = [(pairs[0][0], yes)]
    return [_press(pairs, 1)] if pairs else []


def _yes(turn: Turn, intent: Intent, asking: Sequence[tuple[Screen, Button]]) -> list[Candidate]:
    """A short yes confirms only what was just asked, or a note in sight. Else the question comes back."""
    screen, yes = asking[0]
    if all(_is_meant(turn, intent, each) for each, _ in asking):
        return [_press(asking[::-1], 1 if screen.is_last else _EARLIER)]
    if not screen.is_recent:
        return [Candidate(score=_EARLIER, steps=(Step(point_up.bind(label=yes.label)),))] * screen.is_last
    waiting = [thing for each, _ in asking for thing, _ in _waiting(each)]
    steps = [Step(show_again.bind(kind=thing.kind, key=thing.key, label=yes.label)) for thing in waiting]
    return [Candidate(score=_EARLIER, steps=tuple(steps[::-1]) or (Step(point_up.bind(label=yes.label)),))]


def _is_meant(turn: Turn, intent: Intent, screen: Screen) -> bool:
    is_harmless = not _warns(screen) and any(kind.harmless for _, kind in _waiting(screen))
    asks_for_it = hints.assents(turn.text) or mentions("keeping", turn.text)
    if screen.is_last and is_harmless:
        return screen.is_recent or asks_for_it
    if screen.is_last:
        # An "ok" may be for anything that the user was doing when a card came by itself.
        is_a_surprise = screen.reply.posted and _warns(screen) and not asks_for_it
        return screen.is_recent and not intent.guessed and not is_a_surprise
    has_a_rival = bool(turn.focus.last and turn.focus.last.is_question)
    return is_harmless and asks_for_it and screen.age is not Age.PAST and not has_a_rival


def _waiting(screen: Screen) -> list[tuple[Thing, Kind[Any]]]:
    kinds = routes.load().kinds
    return [(thing, kinds[thing.kind]) for thing in screen.reply.shows if kinds[thing.kind].again]


def _warns(screen: Screen) -> bool:
    return screen.reply.pressed_by(Role.MASK) is not None


def _press(pairs: Sequence[tuple[Screen, Button]], score: float) -> Candidate:
    return Candidate(
        score=score, steps=tuple(Step(found.action, screen.reply.card) for screen, found in pairs)
    )


def is_private(intent: Intent) -> bool:
    """Whether the message tells something and asks, in the same breath, that it not be kept."""
    return isinstance(intent, Request) and "private" in intent.slots


@routes.action("answer.again")
async def show_again(turn: Turn, kind: str, key: str, label: str) -> Answer:
    described = routes.load().kinds[kind]
    value = await described.load(turn, described.thing(key))
    return await described.again(turn, value) if value and described.again else await point_up(turn, label)


@routes.action("answer.point_up")
async def point_up(turn: Turn, label: str) -> Answer:
    return Reply(say("flow.earlier_question", label=label), passing=True)


@routes.action("answer.offer_undo")
async def offer_undo(turn: Turn, change_id: str) -> Answer:
    """Under a receipt, a "cancela" is about that change, not about some card further up."""
    return Reply(
        say("flow.too_late"), (decision_row(undo_change.bind(change_id=change_id)),), card=turn.new_id("card")
    )


@routes.unfound(Role.CONFIRM)
@routes.unfound(Role.CANCEL)
@routes.unfound(Role.MORE)
async def nothing_pending(turn: Turn, request: Request) -> Answer:
    if request.guessed:
        return None
    if is_private(request):
        is_too_late = offered(turn.focus.last, undo_change.name)
        return Reply(say("flow.too_late_for_the_last" if is_too_late else "statement.dropped"), passing=True)
    if request.name == Role.CONFIRM and any(s.reply.is_question and s.is_recent for s in turn.focus.first):
        return Reply(say("flow.not_yes_or_no"), passing=True)
    return Reply(say(f"flow.nothing_to_{request.name}"), passing=True)
