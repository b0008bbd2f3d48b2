"""Refer: from "essa", "o 2", "o do cartório" or "as duas" to things of the kind that a verb takes.

The screen is asked first and the memory after it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, takewhile
from typing import Any

from bot.conversation import routes
from bot.conversation.focus import Age, Screen
from bot.conversation.messages import Thing
from bot.conversation.pointing import all_but, numbered
from bot.conversation.things import NAMED, Found, Kind, Referent, Taker
from bot.conversation.turn import Turn
from bot.language.find.likeness import coverage, presence, terms_of
from bot.language.grammar import phrasing
from bot.language.intents import Target
from bot.language.tasks.errands import named_in
from storage.errors import MemoriaError

_OFF_SCREEN = 0.8
_ONE_OF_A_LIST = 0.7
_BY_HINT, _SPOKEN_OF = 0.6, 1.25
_UNSEEN = 0.2
_OTHER_NOUN = 0.25
_HALF, _VOUCHED = 0.5, 0.75
_IN_THE_NAME, _HINTED = 0.2, 0.3
_MOST_ON_SCREEN, _ECHOES = 30, 2


@dataclass(frozen=True)
class Meaning:
    """One way to take a reference."""

    referents: tuple[Referent[Any], ...]
    weight: float
    is_sure: bool = True
    """False for a near miss or a mere suggestion, which is only ever offered."""


@dataclass
class Surroundings:
    """The screen and the memory as one clause finds them. Each thing is loaded once."""

    turn: Turn
    _values: dict[Thing, Any] = field(default_factory=dict)
    _searches: dict[tuple[Kind[Any], str], Sequence[Found[Any]]] = field(default_factory=dict)

    async def refer(self, target: Target, taker: Taker) -> list[Meaning]:
        """Raises for a number or an ID that nothing has."""
        kind = taker.kind
        if taker.in_hand:
            return await self._in_hand(kind)
        if taker.several and phrasing.mentions("all_but", self.turn.text):
            return await self._all_but(kind)
        if others := await self._the_others(kind, target):
            return others
        if target.every and phrasing.mentions("all_of_its", self.turn.text):
            return await self._hinted_at(target.hint, taker, ()) if taker.loose else []
        if target.every and not target.count and taker.loose and target.hint:
            # "Todas" may be of something that the clause names rather than of the list on screen.
            return [*await self._picked(target, kind), *await self._hinted_at(target.hint, taker, ())]
        if target.ids or target.positions or target.every:
            return await self._picked(target, kind)
        if target.query:
            meanings = await self._described(target, taker)
        else:
            meanings = await self._pointed_at(target, taker)
        if self._nouns and kind.noun not in self._nouns:
            return [replace(each, weight=each.weight * _OTHER_NOUN) for each in meanings if each.is_sure]
        return meanings

    @cached_property
    def _nouns(self) -> set[str]:
        nouns = {kind.noun for kind in routes.load().kinds.values() if kind.noun}
        return {noun for noun in nouns if phrasing.mentions(noun, self.turn.text)}

    @property
    def _in_sight(self) -> list[Screen]:
        return [screen for screen in self.turn.focus.screens if screen.is_recent and not screen.reply.unasked]

    async def _in_hand(self, kind: Kind[Any]) -> list[Meaning]:
        return [
            Meaning((each,), screen.salience)
            for thing, screen in self._subjects(kind, self.turn.focus.first)
            for each in await self._load(kind, [thing], screen)
        ]

    async def _picked(self, target: Target, kind: Kind[Any]) -> list[Meaning]:
        referents: list[Referent[Any]] = []
        for reference in target.ids:
            if kind.identify is None:
                return []
            found = [_picked(each) for each in await kind.identify(self.turn, reference)]
            if not found:
                raise MemoriaError("target.no_id", id=reference)
            if len(found) > 1:
                return [Meaning((each,), 1) for each in found]
            referents += found
        if not (target.positions or target.every):
            return [Meaning(tuple(referents), 1)]
        screen, things = self._last_few(kind, target.count) or await self._list(kind, every=target.every)
        if not any(thing.kind == kind.name for thing in things):
            return []
        if target.count and target.count < len(things):
            return []
        things = [thing for thing in numbered(things, target.positions) or things if thing.kind == kind.name]
        loaded = await self._load(kind, things, screen)
        if len(loaded) < len(things) and not (target.every and loaded):
            raise MemoriaError(kind.gone)
        referents += (replace(each, match=1, is_picked=True) for each in loaded)
        weight = 1 if screen is None else _OFF_SCREEN + (1 - _OFF_SCREEN) * screen.salience
        return [Meaning(tuple(referents), weight * (_OFF_SCREEN if screen and screen.rank else 1))] * bool(
            referents
        )

    async def _all_but(self, kind: Kind[Any]) -> list[Meaning]:
        """The list on screen less what the clause spares, which has to be on it."""
        for each in await self._picked(Target(every=True), kind):
            shown = (await self._list(kind, every=True))[1]
            names = dict.fromkeys(shown, "") | {one.thing: kind.name_of(one.value) for one in each.referents}
            meant = all_but(self.turn.text, list(names), names.__getitem__)
            going = tuple(one for one in each.referents if one.thing in meant)
            if going and len(meant) < len(names):
                return [replace(each, referents=going)]
        return []

    async def _the_others(self, kind: Kind[Any], target: Target) -> list[Meaning]:
        """What was not yet spoken of on the list in sight. With no list, what came before the latest."""
        words = target.query if target else self.turn.text
        if not phrasing.mentions("only_the_other" if target else "about_the_other", words):
            return []
        since = list(takewhile(lambda screen: len(screen.reply.items) < 2, self._in_sight))
        spoken = [thing for thing, _ in self._subjects(kind, since)]
        if listing := next(iter(self._in_sight[len(since) :]), None):
            left = await self._load(
                kind, [each for each in listing.reply.items if each not in spoken], listing
            )
        else:
            left = (await self._load(kind, spoken, next(iter(since), None)))[1:]
        picked = [replace(each, match=1, is_picked=True) for each in left] if spoken else []
        groups = [picked] if phrasing.mentions("several_others", words) else [[each] for each in picked]
        return [Meaning(tuple(group), 1) for group in groups if group]

    def _last_few(self, kind: Kind[Any], count: int) -> tuple[Screen, Sequence[Thing]] | None:
        """With no list to be of, "os dois" are the last two that were spoken of."""
        screens = list(takewhile(lambda screen: len(screen.reply.items) < 2, self._in_sight))
        spoken = self._subjects(kind, screens)[:count]
        return (
            (screens[0], [thing for thing, _ in reversed(spoken)]) if count and len(spoken) == count else None
        )

    async def _list(self, kind: Kind[Any], *, every: bool) -> tuple[Screen | None, Sequence[Thing]]:
        """The newest list, whatever it is of, unless the clause says of what."""
        is_named = kind.noun in self._nouns
        together = self._subjects(kind, self.turn.focus.first)
        if len(together) > 1 and not any(screen.reply.items for screen in self.turn.focus.first):
            return together[0][1], [thing for thing, _ in reversed(together)]
        if not (every and is_named and kind.is_few):
            for screen in self.turn.focus.screens:
                things = screen.reply.items
                if things and (not is_named or things[0].kind == kind.name):
                    return screen, things
        waiting = self._subjects(kind, self._in_sight)
        if (every and kind.again and waiting) or (
            kind.is_few and not (every or is_named) and len(waiting) > 1
        ):
            return waiting[0][1], [thing for thing, _ in reversed(waiting)]
        everything = await self._search(kind, "") if is_named and kind.is_few else ()
        return None, [each.thing for each in everything]

    async def _described(self, target: Target, taker: Taker) -> list[Meaning]:
        if taker.loose:
            return await self._matching(" ".join((target.query, *target.others)), target.hint, taker)
        meanings = await self._matching(target.query, target.hint, taker)
        named = [each for each in meanings if each.is_sure and each.referents[0].match >= _VOUCHED]
        if len(named) > 1 and taker.several and phrasing.mentions("several_named", self.turn.text):
            return [Meaning(tuple(each.referents[0] for each in named), max(each.weight for each in named))]
        if (
            taker.kind.is_few
            and not target.others
            and len(meanings) == 1
            and meanings[0].referents[0].match >= _HALF
        ):
            return [replace(meanings[0], weight=max(meanings[0].weight, _HALF), is_sure=True)]
        if not target.others:
            return meanings
        # Several things at once are taken only when there is no doubt about any of them.
        each = [meanings, *[await self._matching(query, "", taker) for query in target.others]]
        ranked = [sorted(filter(lambda one: one.is_sure, ways), key=lambda one: -one.weight) for ways in each]
        if not all(ways and all(one.weight < ways[0].weight for one in ways[1:]) for ways in ranked):
            return [replace(one, is_sure=False) for ways in each for one in ways]
        referents = {ways[0].referents[0].thing: ways[0].referents[0] for ways in ranked}
        return [Meaning(tuple(referents.values()), min(ways[0].weight for ways in ranked))]

    async def _matching(self, words: str, hint: str, taker: Taker) -> list[Meaning]:
        """The tagger's span is a good guess and no more, so the clause's other words count too."""
        kind, said, hinted = taker.kind, terms_of(words), terms_of(hint)
        found = {
            each.thing: each for each in await self._search(kind, f"{words} {hint * (hint != words)}".strip())
        }
        found |= {each.thing: each for each in await self._search(kind, words)}
        referents = {thing: Referent(thing, each.value) for thing, each in found.items()}
        referents |= {each.thing: each for each in reversed(await self._on_screen(kind))}
        names = {thing: terms_of(kind.name_of(each.value)) for thing, each in referents.items()}
        texts = {thing: [*names[thing], *terms_of(kind.text_of(referents[thing].value))] for thing in names}
        is_named = words != hint and any(coverage(said, name) >= NAMED for name in names.values())
        is_found = words != hint and any(coverage(said, held) >= NAMED for held in texts.values())
        meanings = []
        for thing, referent in referents.items():
            name, held = names[thing], texts[thing]
            match = max(coverage(said, held), _VOUCHED * (thing in found and found[thing].is_match))
            echoes = sum(presence(term, held) for term in hinted)
            if not is_named and sum(presence(term, name) for term in hinted) >= _ECHOES:
                match = max(match, NAMED)
            share = 0 if is_found else named_in(self.turn.text, kind.name_of(referent.value))
            if share > _HALF or (share and referent.age is not Age.PAST):
                match = max(match, NAMED, share * (words == hint))
            weight = _OFF_SCREEN + (1 - _OFF_SCREEN) * (referent.screen.salience if referent.screen else 0)
            weight *= 1 + _HINTED * min(echoes, _ECHOES)
            if taker.loose and (match or referent.is_current):
                meanings.append(Meaning((replace(referent, match=match),), weight))
            elif match or (thing in found and not kind.is_few):
                weight *= max(match, _UNSEEN) ** 2 * (1 - _IN_THE_NAME * max(0, match - coverage(said, name)))
                meanings.append(Meaning((replace(referent, match=match),), weight, match >= NAMED))
        return meanings

    async def _pointed_at(self, target: Target, taker: Taker) -> list[Meaning]:
        kind, screens, meanings = taker.kind, self.turn.focus.screens, []
        if screens and screens[0].is_quoted and (screens[0].reply.subjects or screens[0].reply.items):
            screens = screens[:1]
        for rank in dict.fromkeys(screen.rank for screen in screens):
            here = [screen for screen in screens if screen.rank == rank]
            for thing, screen in self._subjects(kind, here):
                meanings += [
                    Meaning((each,), screen.salience) for each in await self._load(kind, [thing], screen)
                ]
            for screen in () if meanings else here:
                listed = await self._load(kind, screen.reply.items[:_MOST_ON_SCREEN], screen)
                named = [each for each in listed if named_in(target.hint, kind.name_of(each.value))]
                meanings += [Meaning((replace(each, match=NAMED),), screen.salience) for each in named] or [
                    Meaning((each,), screen.salience * _ONE_OF_A_LIST) for each in listed
                ]
            if meanings:
                break
        if target.hint:
            others = await self._hinted_at(target.hint, taker, [each.referents[0] for each in meanings])
            is_ours, is_theirs = (_names_one(target.hint, kind, side) for side in (meanings, others))
            doubt = _BY_HINT if is_theirs and not (is_ours or taker.loose) else 1
            meanings = [*(replace(each, weight=each.weight * doubt) for each in meanings), *others]
        if meanings or taker.loose:
            return meanings
        likely = await self._search(kind, "")
        is_the_only_one = kind.is_few and len(likely) == 1 and kind.noun in self._nouns
        return [Meaning((Referent(each.thing, each.value),), _UNSEEN, is_the_only_one) for each in likely]

    async def _hinted_at(self, hint: str, taker: Taker, current: Sequence[Referent[Any]]) -> list[Meaning]:
        """Others that the clause speaks of. One in sight comes first, if the current one lacks the word."""
        kind, shown = taker.kind, {each.thing for each in current}
        held = [
            term
            for each in current
            for term in terms_of(f"{kind.name_of(each.value)} {kind.text_of(each.value)}")
        ]
        foreign = [term for term in terms_of(hint) if term.weight >= 1 and not presence(term, held)]
        in_sight = {
            each.thing: Meaning((replace(each, match=1),), _SPOKEN_OF)
            for each in reversed(await self._on_screen(kind))
            if each.age is not Age.PAST
            and any(presence(term, terms_of(kind.name_of(each.value))) == 1 for term in foreign)
        }
        found = (each for each in await self._matching(hint, hint, taker) if each.is_sure)
        weight = _BY_HINT if current else _OFF_SCREEN
        others = {each.referents[0].thing: replace(each, weight=each.weight * weight) for each in found}
        return [each for thing, each in (others | in_sight).items() if thing not in shown]

    def _subjects(self, kind: Kind[Any], screens: Iterable[Screen]) -> list[tuple[Thing, Screen]]:
        shown = ((thing, screen) for screen in screens for thing in screen.reply.subjects)
        return list({thing: (thing, screen) for thing, screen in shown if thing.kind == kind.name}.values())

    async def _on_screen(self, kind: Kind[Any]) -> list[Referent[Any]]:
        screens = self.turn.focus.screens
        shown = (
            (thing, screen) for screen in screens for thing in (*screen.reply.subjects, *screen.reply.items)
        )
        nearest = list(islice((each for each in shown if each[0].kind == kind.name), _MOST_ON_SCREEN))
        await self._load(kind, [thing for thing, _ in nearest], None)
        return [each for thing, screen in nearest for each in await self._load(kind, [thing], screen)]

    async def _load(
        self, kind: Kind[Any], things: Iterable[Thing], screen: Screen | None
    ) -> list[Referent[Any]]:
        things = [thing for thing in things if thing.kind == kind.name]
        if kind.is_narrowed:
            known = {each.thing: each.value for each in await self._search(kind, "")} if things else {}
            return [Referent(thing, known[thing], screen) for thing in things if thing in known]
        missing = [thing for thing in dict.fromkeys(things) if thing not in self._values]
        if missing and kind.load_many:
            self._values.update(zip(missing, await kind.load_many(self.turn, missing), strict=True))
        else:
            self._values.update({thing: await kind.load(self.turn, thing) for thing in missing})
        return [Referent(thing, self._values[thing], screen) for thing in things if self._values[thing]]

    async def _search(self, kind: Kind[Any], words: str) -> Sequence[Found[Any]]:
        if kind.search and (kind, words) not in self._searches:
            self._searches[kind, words] = await kind.search(self.turn, words)
        return self._searches.get((kind, words), ())


def _names_one(words: str, kind: Kind[Any], meanings: Iterable[Meaning]) -> bool:
    return any(named_in(words, kind.name_of(each.referents[0].value)) for each in meanings)


def _picked(found: Found[Any]) -> Referent[Any]:
    return Referent(found.thing, found.value, match=1, is_picked=True)
