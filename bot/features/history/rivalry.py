"""Whether a later statement takes the place of an earlier one, or only looks like it.

"A senha da loja é 12" and "a senha de casa é 34" differ as little as a value and its update do. What tells
them apart is where the words that differ stand: in the subject, or in what is said of it.
"""

from collections.abc import Callable, Sequence

from bot.features.history.statements import Statement, Word
from bot.language.edit.corrections import slot_of
from bot.language.find.likeness import Term, presence
from locales import phrases
from storage.search.words import word_list

_HALF, _A_THIRD = 1 / 2, 1 / 3


def replaces(new: Statement, old: Statement) -> bool:
    telling = [word for word in old.words if not word.kind and word.text not in word_list("vague")]
    shared = [word for word in telling if new.holds(word)]
    if not any(map(_is_in(new.words + new.former), shared)) or _adds_to(new, old):
        return False
    is_passing = len(shared) < len(telling) * _A_THIRD or (len(shared) == 1 and len(telling) > 3)
    if _of_different_things(new, old) or (is_passing and _own(old.subject, new)):
        return False
    if new.former and not new.values and not any(map(old.holds, new.former)):
        return False
    if "denial" in new.cues or "denial" in old.cues:
        return _reverses(new, old, shared) or (new.announces and _revalues(new, old))
    if old.values and new.values and _revalues(new, old):
        return True
    return _chooses_again(new, old, shared)


def updates(new: Statement, old: Statement, asked: Sequence[Term]) -> bool:
    """A question says what the subject is, so any announced change to all of it will do."""
    held = [term for term in asked if term.weight >= 1 and presence(term, old.terms)]
    if not (held and new.announces) or _adds_to(new, old) or _of_different_things(new, old):
        return False
    if not all(presence(term, new.terms) for term in held) or _is_an_event(old):
        return False
    if new.values and old.values:
        given = [word for word in new.values if _family(word) in map(_family, old.values)]
        is_rival = _unexplained(new, old) and _unexplained(old, new) and not new.agent
        return bool(_own(given, old)) and not _on_other_terms(new, old) and not is_rival
    return "decision" in old.cues and not new.cues.isdisjoint(("reversal", "ending"))


def _adds_to(new: Statement, old: Statement) -> bool:
    """A second sale or cancellation leaves the first as it was."""
    return "addition" in new.cues or ("ending" in new.cues & old.cues and "change" not in new.cues)


def _is_in(words: Sequence[Word]) -> Callable[[Word], bool]:
    return lambda word: any(map(word.is_like, words))


def _own(words: Sequence[Word], other: Statement) -> list[Word]:
    return [word for word in words if not other.holds(word)]


def _of_different_things(new: Statement, old: Statement) -> bool:
    """Each narrows a word that they share in its own way, or is filed under a name that the other lacks."""
    mine, theirs = _own(_naming(new), old), _own(_naming(old), new)
    if any(
        a.after and (a.after, a.lead) == (b.after, b.lead) and a.lead in ("", slot_of("de"))
        for a in mine
        for b in theirs
    ):
        return True
    names = [
        [word for word in _own((*each.heading, *each.subject * each.is_linked), other) if word.is_name]
        for each, other in ((new, old), (old, new))
    ]
    return all(names)


def _naming(statement: Statement) -> list[Word]:
    """The words that may say which thing is meant: the subject, and whose it is."""
    owners = [word for word in statement.rest if word.after and word.lead == slot_of("de") and not word.kind]
    return [*(statement.subject if statement.rest else ()), *owners, *_owners_in_subject(statement)]


def _owners_in_subject(statement: Statement) -> list[Word]:
    return [word for word in statement.subject if word.after and word.lead == slot_of("de")]


def _family(word: Word) -> str:
    return next((each for each in phrases("history")["families"] if word.kind in each.split()), word.kind)


def _revalues(new: Statement, old: Statement) -> bool:
    """The same thing with another figure, day or code."""
    families = {_family(word) for word in new.values} & {_family(word) for word in old.values}
    given, held = ([w for w in each.values if _family(w) in families] for each in (new, old))
    fresh = [word for word in given if not _is_in(held)(word)]
    if not fresh or all(map(_is_in(given), held)):
        return False
    if any(map(_is_in(new.former), held)) and not (_own(new.subject, old) and _own(old.subject, new)):
        return True
    if "report" in old.cues and not new.announces:
        return False
    mine, theirs = _unexplained(new, old), _unexplained(old, new)
    if [word for word in mine if word not in new.agent or any(each.after for each in theirs)] and theirs:
        return False
    if _on_other_terms(new, old):
        return False
    if new.announces:
        narrowing = [word for word in mine if word not in new.agent]
        return not (narrowing and _extras(old, new)) and not any(word.is_name for word in narrowing)
    is_logged = len(new.subject) < 2 and not (new.is_linked or old.is_linked)
    return (
        "report" not in new.cues
        and not is_logged
        and not mine
        and not theirs
        and not _is_another_slot(given, held)
    )


def _is_another_slot(given: Sequence[Word], held: Sequence[Word]) -> bool:
    """A day and a sum that both differ are two occasions: "março: 210" after "fevereiro: 190"."""
    return all(
        any(word.kind == "month" for word in each) and len({*map(_family, each)}) > 1
        for each in (given, held)
    )


def _unexplained(one: Statement, other: Statement) -> list[Word]:
    """The words of its subject that the other lacks. With no link, a last bare word is taken for the verb."""
    own = _own(one.subject, other)
    last = one.subject[-1] if one.subject else None
    is_verb = (
        last and not one.is_linked and len(one.subject) > 1 and not (last.lead or last.is_name or last.kind)
    )
    has_rival = other.subject and not other.is_linked and not one.holds(other.subject[-1])
    is_followed = one.rest and one.rest[0].lead
    return [word for word in own if not (word is last and is_verb and is_followed and not has_rival)]


def _extras(one: Statement, other: Statement) -> list[Word]:
    return [word for word in _own(one.rest, other) if not word.kind]


def _on_other_terms(new: Statement, old: Statement) -> bool:
    return any(_are_rival_terms(a, b, new) for a in _extras(new, old) for b in _extras(old, new))


def _are_rival_terms(one: Word, other: Word, new: Statement) -> bool:
    """As in "365 pela coroa" and "190 pela placa". A change may bring a new place with it."""
    if slot_of("em") == one.lead and new.announces:
        return False
    return one.lead == other.lead and bool(one.lead or one.after)


def _reverses(new: Statement, old: Statement, shared: Sequence[Word]) -> bool:
    """One says no to what the other says."""
    if ("denial" in new.cues) == ("denial" in old.cues) or _is_an_event(old):
        return False
    denial, other = (new, old) if "denial" in new.cues else (old, new)
    denied = [word for word in denial.words if not word.kind or word.kind == "day"]
    lacking = _own(denied, other)
    if len(shared) < 2 and not new.announces:
        return False
    if not new.announces and "decision" not in new.cues:
        return not lacking and not [word for word in _own(other.words, denial) if not word.kind]
    is_named = not old.subject or any(map(new.holds, old.subject[:2])) or "decision" in old.cues
    has_rival = lacking and _own(old.subject if old.is_linked else old.words, new)
    if has_rival and not ("reversal" in new.cues and len(shared) > 1):
        return len(lacking) < len(denied) * _HALF and len(shared) > 1 and not any(w.is_name for w in lacking)
    return is_named and len(lacking) <= len(denied) * _HALF


def _chooses_again(new: Statement, old: Statement, shared: Sequence[Word]) -> bool:
    """The same thing with another name, place or option."""
    mine = _own(new.words, old)
    theirs = [word for word in old.words if not _is_in(new.words)(word)]
    if not mine or not theirs or _is_an_event(old):
        return False
    if "reversal" in new.cues and "decision" in old.cues:
        return len(shared) >= sum(not word.kind for word in old.words) * _A_THIRD
    if not new.announces:
        return _restates(new, old)
    if _names_the_old(new, old):
        return True
    if any(word.kind for word in mine) or any(word.kind for word in theirs):
        return False
    topic, own_topic = _parted(old)[0], _parted(new)[0]
    missing = _own(topic, new)
    if "decision" not in old.cues and (len(missing) > len(topic) * _A_THIRD or not old.rest):
        return not missing and bool(_parted(old)[1])
    lacks_its_head = missing[:1] == list(topic[:1]) and "decision" not in old.cues
    has_its_own = _own(own_topic if missing else own_topic[: new.is_linked], old)
    return len(missing) <= len(topic) * _HALF and not (lacks_its_head or has_its_own)


def _is_an_event(statement: Statement) -> bool:
    """What happened once stays true, whatever comes after."""
    return "report" in statement.cues and "decision" not in statement.cues


def _restates(new: Statement, old: Statement) -> bool:
    """With no word of a change, the topic must be the very same, and have room for only one choice."""
    (topic, choice), (own_topic, own_choice) = _parted(old), _parted(new)
    if _own(topic, new) or _own(own_topic, old) or not (choice and own_choice):
        return False
    if (old.values and new.values) or _is_an_event(new):
        return False
    first, second = choice[0], own_choice[0]
    is_single = "decision" in old.cues & new.cues or (old.is_linked and new.is_linked)
    is_same_sort = (first.is_name and second.is_name) or (first.lead and first.lead == second.lead)
    differs = not new.holds(first) or any(word.is_name for word in _own(choice[:2], new))
    return is_single and bool(is_same_sort) and differs


def _names_the_old(new: Statement, old: Statement) -> bool:
    """As in "troquei o Trello pelo Notion"."""
    others = [word for word in old.words if not _is_in(new.former)(word)]
    if len(others) < len(old.words) and any(map(_is_in(new.words), others)):
        return True
    choice = [word for word in _parted(old)[1] if not word.kind]
    given_up = [*new.former, *(new.subject if "opens_linked" in new.cues and "change" in new.cues else ())]
    given_up += (word for word in new.around if word.is_name and not _is_in(new.words)(word))
    return any(map(_is_in(given_up), choice)) and any(map(new.holds, _parted(old)[0]))


def _parted(statement: Statement) -> tuple[Sequence[Word], Sequence[Word]]:
    """Its topic and its choice. With nothing to link them, the choice is its last phrase."""
    if statement.rest:
        return statement.subject, statement.rest
    words = statement.subject
    if "decision" in statement.cues and len(words) > 1 and words[0].is_name and not words[0].lead:
        return words[1:], words[:1]
    at = max((at for at, word in enumerate(words) if word.lead and word.lead != slot_of("de")), default=0)
    at = at or max((at for at, word in enumerate(words) if word.lead), default=0) or len(words)
    return words[:at], words[at:]
