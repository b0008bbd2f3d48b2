"""The last question again, about something else: "e na Orbitel?", "e em fevereiro?"."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation import routes, wording
from bot.conversation.routes import Answer
from bot.conversation.things import RATHER, Referent
from bot.conversation.turn import Turn
from bot.dialogs.find import answer_line
from bot.dialogs.find.entries import ENTRIES
from bot.dialogs.find.questions import QUESTIONS, follow_up_fit
from bot.dialogs.find.recap import recap
from bot.dialogs.find.search import search
from bot.features.edit.rewording import written_in
from bot.features.find.answers import answer_within, is_question
from bot.features.find.follow_ups import called_by, revised, with_its_subject
from bot.language.find.likeness import presence, terms_of
from bot.language.grammar.phrasing import is_only_talk, mentions
from bot.language.intents import FollowUp, Recap, Search, Statement
from storage.entries import Entry


@routes.takes(FollowUp, QUESTIONS, "", follow_up_fit, in_hand=True)
async def follow_up(turn: Turn, intent: FollowUp, asked: Sequence[Search | Recap]) -> Answer:
    again = await revised(turn.app, asked[0], intent.words, turn.now)
    # With the typed words, a period would also be tried as part of the subject.
    turn = replace(turn, intent=again, message=None)
    return await (search(turn, again) if isinstance(again, Search) else recap(turn, again))


@routes.takes(FollowUp, ENTRIES, "", lambda turn, intent, referent: referent.is_current / 2, in_hand=True)
async def one_like_it(turn: Turn, intent: FollowUp, entries: Sequence[Entry]) -> Answer:
    return await follow_up(turn, intent, [Search(query=wording.headline(entries[0]))])


@routes.intent(FollowUp)
async def with_nothing_before(turn: Turn, intent: FollowUp) -> Answer:
    return await search(turn, Search(query=intent.words, guessed=True))


def _is_about_it(turn: Turn, asked: Search | Statement, referent: Referent[Entry]) -> float:
    """A question that calls the note "ela" or "essa reunião", or has no subject but what the note has."""
    if isinstance(asked, Statement) and not mentions("asking_word", turn.text):
        return 0
    if referent.is_current and _called(turn, referent.value):
        return RATHER
    subject = terms_of(asked.query if isinstance(asked, Search) else "")
    held = terms_of(written_in(referent.value))
    has_its_own = any(term.weight > 1 and not presence(term, held) for term in subject)
    return RATHER * (
        referent.is_current
        and (mentions("by_pronoun", turn.text) or is_only_talk(turn.text))
        and not has_its_own
    )


def _called(turn: Turn, entry: Entry) -> str:
    return called_by(turn.text, entry, turn.now) if is_question(turn.text) else ""


@routes.takes(Search, ENTRIES, "", _is_about_it, in_hand=True)
@routes.takes(Statement, ENTRIES, "", _is_about_it, in_hand=True)
async def about_the_same(turn: Turn, asked: Search | Statement, entries: Sequence[Entry]) -> Answer:
    if called := _called(turn, entries[0]):
        found = await answer_within(turn.app, entries[0], turn.text, called)
        return replace(await answer_line.reply_with(turn, found), about=entries[0].key)
    headline, own = wording.headline(entries[0]), asked.query if isinstance(asked, Search) else ""
    query = await with_its_subject(turn.app, own, headline)
    return await search(replace(turn, message=None), Search(query=query, guessed=True))
