"""Searching: the user's own words, their date, their status. Near misses are labelled as such."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import routes, wording
from bot.conversation.buttons import button, rows
from bot.conversation.messages import Button, Reply, Role
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.dialogs.find import answer_line, recap
from bot.dialogs.find.entries import no_entry
from bot.dialogs.find.questions import answering
from bot.dialogs.find.show import open_button
from bot.dialogs.layers.pinning import pinned_block
from bot.dialogs.save import card
from bot.dialogs.save.said import keep_button, remember_said
from bot.dialogs.save.waiting import beside
from bot.dialogs.tasks.wording import due_of
from bot.features.daily_log import diary
from bot.features.find import answers
from bot.features.find.answers import answer, is_question
from bot.features.find.entries import entry_with
from bot.features.find.search import find, leader, read_query
from bot.features.layers import pinned
from bot.features.save.unsaved import waiting_about
from bot.features.sync.syncing import catch_up
from bot.features.tasks.finding import held_by
from bot.language.intents import Recap, Search, Show, Statement
from locales import formats, say
from storage import serial
from storage.limits import QUERY_CHARACTERS
from storage.search.results import Hit
from storage.search.words import terms
from storage.text import shorten

_PAGE = 5
_AHEAD = 20
_NEAR_MISSES = 3


@routes.intent(Search)
async def search(turn: Turn, intent: Search) -> Answer:
    if not intent.query and not intent.filters:
        return Reply(say("search.what"), listener=hear_query.bind(), asks=True)
    reply = await _results(turn, intent)
    if (
        reply
        and turn.understood
        and not isinstance(turn.understood.intent, Search)
        and "?" not in _said(turn)
    ):
        # Without its mark, a question may have been a statement.
        reply = replace(reply, buttons=(*reply.buttons, (keep_button(await remember_said(turn)),)))
    return reply


async def _results(turn: Turn, intent: Search) -> Reply | None:
    is_fresh = await catch_up(turn.app)
    pins = await _pins(turn, intent)
    if question := _question(turn, intent):
        found = await answer(turn.app, turn.user, question, intent.query, intent.filters)
        if reply := await _answered(turn, intent, found, has_pins=bool(pins)):
            text = wording.paragraphs(reply.text, "" if is_fresh else say("entry.behind"))
            return answering(replace(reply, text=text), intent)
        hits = _current(found.hits)
    else:
        hits = _current(await find(turn.app, intent, _AHEAD + 1, typed=turn.text))
    waiting = await waiting_about(turn.app, turn.user, intent.query)
    if any(hit.confident for hit in hits):
        reply = beside(await _page(turn, intent, hits, 0, turn.text), waiting, first=False)
    elif waiting and (hits or len(waiting) > 1):
        reply = beside(_near_misses(turn, hits), waiting, first=True)
    elif waiting:
        return replace(await card.offer(turn, waiting[0], say("search.never_confirmed")), unasked=True)
    elif intent.guessed and not pins:
        # Only a question gets near misses, and only those that share a word with it.
        near = [hit for hit in hits[:_NEAR_MISSES] if any(is_lit for _, is_lit in hit.snippet)]
        if not near or not ("?" in turn.text or turn.intent == Statement(question=True)):
            return None
        reply = await _nothing(turn, intent, near, has_pins=False)
    else:
        reply = await _nothing(turn, intent, hits, has_pins=bool(pins))
    text = wording.paragraphs(pins, reply.text, "" if is_fresh else say("entry.behind"))
    return answering(replace(reply, text=text), intent)


def _said(turn: Turn) -> str:
    """A follow-up's words are not in its turn's message."""
    return turn.text or (turn.understood.whole.text if turn.understood else "")


def _question(turn: Turn, intent: Search) -> str:
    """The words that ask for a fact, if any do."""
    text = _said(turn)
    is_asking = intent.query and len(text) <= QUERY_CHARACTERS and is_question(text)
    return text if is_asking else ""


async def _answered(turn: Turn, intent: Search, found: answers.Answer, has_pins: bool) -> Reply | None:
    """None when there is nothing to quote, not even as a near miss."""
    if not found.best:
        is_asked = (
            not intent.guessed or "?" in _question(turn, intent) or turn.intent == Statement(question=True)
        )
        if not found.near_misses or not is_asked or has_pins:
            return None
        return await answer_line.reply_with(turn, found)
    if note := found.best.card:
        heading = answer_line.above_card(found.best, note)
        return replace(await card.offer(turn, note, heading), unasked=True)
    reply = await answer_line.reply_with(turn, found, await pinned(turn.app, intent.query))
    if (count := sum(hit.confident for hit in _current(found.hits))) > max(1, len(reply.listed)):
        every = turn_page.bind(search=serial.dumps(intent), start=0, typed=turn.text)
        label = "answer.every" if count <= _AHEAD else "answer.every_capped"
        reply = replace(reply, buttons=(*reply.buttons, (button(label, every, Role.MORE, count=count),)))
    return reply


@routes.unfound(Show)
async def search_instead(turn: Turn, intent: Show) -> Answer:
    if not intent.target.query:
        return no_entry(intent.target)
    return await _results(turn, Search(query=intent.target.query, guessed=intent.guessed))


async def answer_question(turn: Turn) -> Reply | None:
    """A question that named no search still gets the notes that answer it, or that come near."""
    if len(turn.text) > QUERY_CHARACTERS:
        return None
    return await _results(turn, Search(query=turn.text, guessed=True))


@routes.command("buscar", "busca", "search", menu="menu.search", position=20)
async def search_command(turn: Turn, arguments: str) -> Answer:
    return await search(turn, await read_query(turn.app, arguments))


@routes.action("search.query")
async def hear_query(turn: Turn) -> Answer:
    return await search_command(turn, turn.text) if turn.is_free_text else None


@routes.action("search.page")
async def turn_page(turn: Turn, search: str, start: int, typed: str) -> Answer:
    intent = serial.loads(Search, search)
    hits = _current(await find(turn.app, intent, start + _AHEAD + 1, typed=typed))
    if sum(hit.confident for hit in hits) <= start:
        return Reply(say("flow.nothing_to_more"))
    return await _page(turn, intent, hits, start, typed)


def _current(hits: Sequence[Hit]) -> list[Hit]:
    """An entry that another hit replaced is shown as that one's history, not as a result of its own."""
    replaced = {hit.entry.supersedes for hit in hits if hit.confident} - {""}
    return [hit for hit in hits if not replaced & {hit.entry.uuid, hit.entry.id}] or list(hits)


async def _pins(turn: Turn, intent: Search) -> Markup:
    return pinned_block(await pinned(turn.app, intent.query) if intent.query else [])


async def _page(turn: Turn, intent: Search, hits: Sequence[Hit], start: int, typed: str) -> Reply:
    sure = [hit for hit in hits if hit.confident]
    name = turn.new_id("results")
    if len(sure) == 1:
        entry = sure[0].entry
        lead = say("search.one", day=_capitalised(formats.spoken_day(entry.date, turn.today)))
        text = wording.lines(lead, say("search.quote", text=_snippet(sure[0])), await _facts(turn, sure[0]))
        return Reply(text, ((open_button(entry),),), card=name, listed=(entry.key,), about=entry.key)
    shown = list(enumerate(sure, 1))[start : start + _PAGE]
    is_capped = len(sure) > start + _AHEAD
    heading = say(
        "search.many_capped" if is_capped else "search.many", count=len(sure) - is_capped, what=_asked(intent)
    )
    items = [await _item(turn, number, hit) for number, hit in shown]
    buttons = [*rows([open_button(hit.entry, str(number)) for number, hit in shown], _PAGE)]
    if (left := len(sure) - start - _PAGE) > 0:
        following = turn_page.bind(search=serial.dumps(intent), start=start + _PAGE, typed=typed)
        buttons.append((button("search.more", following, Role.MORE, count=min(left, _PAGE)),))
    text = wording.paragraphs(heading, *items, say("search.open_hint"))
    listed = tuple(hit.entry.key for hit in sure[: start + _PAGE])
    return Reply(text, tuple(buttons), card=name, listed=listed, about=leader(intent.query, sure))


def _near_misses(turn: Turn, hits: Sequence[Hit]) -> Reply:
    near = list(enumerate(hits[:_NEAR_MISSES], 1))
    text = wording.paragraphs(
        say("search.near") if near else "", *(wording.brief(n, hit.entry) for n, hit in near)
    )
    numbers = tuple(open_button(hit.entry, str(number)) for number, hit in near)
    return Reply(
        text, (numbers,), card=turn.new_id("results"), listed=tuple(hit.entry.key for _, hit in near)
    )


async def _nothing(turn: Turn, intent: Search, hits: Sequence[Hit], has_pins: bool) -> Reply:
    near = list(enumerate(hits[:_NEAR_MISSES], 1))
    found = await diary.search(turn.app, turn.user, intent.query, intent.filters)
    said = [line for line in found if line.text != turn.text]
    unsaved = [
        say("search.unsaved_line", day=formats.day(line.at.date()), text=shorten(line.text, 200))
        for line in said
    ]
    text = wording.paragraphs(
        say("search.no_notes" if has_pins or said else "search.none", what=_asked(intent)),
        wording.lines(say("search.unsaved"), *unsaved) if said else "",
        say("search.near") if near else "",
        *(wording.brief(number, hit.entry) for number, hit in near),
        "" if said or has_pins else say("search.widen" if intent.filters else "search.retry"),
    )
    others: list[Button] = [
        button("search.recent", recap.turn_page.bind(recap=serial.dumps(Recap()), start=0))
    ]
    if intent.filters and intent.query:
        others.append(button("search.unfiltered", search_again.bind(query=intent.query)))
    numbers = tuple(open_button(hit.entry, str(number)) for number, hit in near)
    listed = tuple(hit.entry.key for _, hit in near)
    return Reply(text, (numbers, tuple(others)), card=turn.new_id("results"), listed=listed)


@routes.action("search.again")
async def search_again(turn: Turn, query: str) -> Answer:
    return await search(turn, Search(query=query))


async def _item(turn: Turn, number: int, hit: Hit) -> Markup:
    first = say("search.item", n=number, day=formats.day(hit.entry.date), text=_snippet(hit))
    return wording.lines(first, await _facts(turn, hit))


async def _facts(turn: Turn, hit: Hit) -> Markup:
    entry, successor = hit.entry, hit.successor
    older = await entry_with(turn.app, entry.supersedes)
    return wording.lines(
        say(
            "search.facts",
            status=wording.status(entry.status),
            category=formats.category(entry.category),
            id=entry.id,
        ),
        *(
            say("tasks.card_due", when=due_of(todo, turn.today))
            for todo in held_by(entry)
            if todo.due and not todo.line
        ),
        say("search.tags", tags=wording.tags(entry.tags[:5])) if entry.tags else "",
        wording.outcome(entry),
        say("search.history", id=successor.id) if successor else "",
        say("search.before", day=formats.day(older.date), text=wording.excerpt(older, 120)) if older else "",
    )


def _snippet(hit: Hit) -> Markup:
    """The words that matched, under the entry's title if they are a fragment or it says something else."""
    pieces = hit.snippet or ((wording.excerpt(hit.entry), False),)
    lit = Markup().join(Markup("<b>{}</b>").format(text) if is_lit else text for text, is_lit in pieces)
    title, shown = hit.entry.title, "".join(text for text, _ in pieces)
    is_titled = "…" in (shown[:1], shown[-1:]) or not set(terms(title)) <= set(terms(shown))
    return wording.lines(say("search.title", title=shorten(title, 80)) if is_titled else "", lit)


def _asked(intent: Search) -> str:
    topic = intent.query and f"“{shorten(intent.query, 80)}”"
    scope = wording.filters(intent.filters)
    return f"{topic} ({scope})" if topic and scope else topic or scope


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
