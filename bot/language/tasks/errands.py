"""Whether a report, such as "já quitei o IPVA", tells that an errand, such as "Pagar o IPVA", is done."""

import re
from collections.abc import Sequence
from functools import cache

from bot.language.find.likeness import Term, alike, coverage, lemma, presence, terms_of
from bot.language.grammar.phrasing import mentions
from bot.language.grammar.tables import grammar
from locales import listed_words, phrases
from storage.tasks import is_errand, without_limit
from storage.text import fold

_PAUSE = re.compile(r"[,.;!:]\s|[\U0001f300-\U0001faff]|\b(?:mas|porem|so(?= (?:que|[oa]s?|falta\w*) ))\b")
_LINKED = re.compile(r"(?=\b(\w+) (?:d[eoa]s?|pr[oa]|para(?: [oa])?) (\w+))")
_NEAR = 3
_MOSTLY, _BY_ITS_HEAD, _SAME_WORD = 0.5, 0.25, 0.8
SAME_DEED, OTHER_WORDS, OTHER_DEED = 1.0, 0.55, 0.05


def completes(clause: str, errand: str, *, same_deed: bool = False) -> float:
    """From 0 to 1. The errand is looked for anywhere in the clause, which may tell of others too.

    With `same_deed`, the clause has to have the errand's verb or one like it.
    """
    thing, verbs = object_of(errand), _verbs_of(errand)
    if not (share := named_in(clause, errand)) or mentions("nor_i", clause):
        return 0
    stretches = [(text, terms_of(text)) for text in _PAUSE.split(fold(clause))]
    own = [(text, terms) for text, terms in stretches if coverage(thing, terms)]
    if not any(_is_deed(term, verbs) for _, terms in own for term in terms):
        own += [(text, terms) for text, terms in stretches if any(_is_deed(term, verbs) for term in terms)]
    if any(_is_denied(text, terms, thing, verbs) for text, terms in own):
        return 0
    is_ok = any(mentions("ends_in_ok", text) for text, _ in own)
    agreement = SAME_DEED if is_ok else _agreement(verbs, [term for _, terms in own for term in terms], thing)
    return 0 if same_deed and agreement <= OTHER_WORDS else agreement * (1 + 2 * share) / 3


def named_in(clause: str, errand: str) -> float:
    """The share of the errand's object that the clause has, if enough to name it. Synonyms do not count."""
    thing, said = object_of(errand), terms_of(clause)
    found = [term for term in thing if presence(term, said) > _SAME_WORD]
    share = sum(term.weight for term in found) / sum(term.weight for term in thing) if found else 0
    has_a_name = any(term.weight > 1 for term in found)
    is_named = (
        share >= _MOSTLY or len(found) > 1 or (share >= _BY_ITS_HEAD and (has_a_name or thing[0] in found))
    )
    return share if is_named and not _is_another(clause, errand) else 0


def object_of(errand: str) -> list[Term]:
    """Its words less its verb."""
    wanted, verbs = terms_of(_bare(errand)), _verbs_of(errand)
    return [term for term in wanted if term not in verbs] or wanted


def _verbs_of(errand: str) -> list[Term]:
    wanted = terms_of(_bare(errand))
    verbs = [term for term in wanted[:3] if _is_infinitive(term.word)] if is_errand(errand) else []
    return verbs if len(verbs) < len(wanted) else []


def _bare(errand: str) -> str:
    """Less the name and the date of "Rui: pagar o frete até 24/03"."""
    shorter = without_limit(errand)
    return (shorter != errand and shorter.partition(": ")[2]) or shorter


def names_nothing(clause: str, besides: str = "") -> bool:
    """Whether a report has a verb and no object, as "isso eu já levei ontem" has."""
    beside, known = listed_words("errands", "beside_the_point"), terms_of(besides)
    said = (term for stretch in _PAUSE.split(clause)[:2] for term in terms_of(stretch))
    told = (term for term in said if not presence(term, known))
    left = [term for term in told if term.weight >= 1 and not _is_past(term.word) and term.word not in beside]
    return not any(token.kind == "@unknown" for term in left for token in grammar().scan(term.word).tokens)


def is_denial(clause: str) -> bool:
    return "?" in clause or bool(
        listed_words("errands", "not_yet") & {*re.findall(r"\w+", _PAUSE.split(fold(clause))[0])}
    )


def is_put_off(clause: str, errand: str) -> bool:
    """Whether the clause brings the errand up only to say that it is still to be done."""
    later = listed_words("errands", "not_yet") | listed_words("errands", "later")
    stretches = _PAUSE.split(fold(clause))
    own = [text for text in stretches if named_in(text, errand)]
    return len(stretches) > len(own) > 0 and all(
        later.intersection(re.findall(r"\w+", text)) and not tells_of_a_deed(text) for text in own
    )


def tells_of_a_deed(clause: str) -> bool:
    """Whether the speaker says that they did something, "respondi", or that something is done."""
    words = fold(clause)
    is_told = re.search(phrases("errands")["own_deed"], words)
    return not _is_question(words) and bool(
        is_told or listed_words("errands", "any_deed") & {*re.findall(r"\w+", words)}
    )


def affirmed_parts(clause: str) -> list[str]:
    return [text for text in _PAUSE.split(fold(clause)) if not is_denial(text)]


def tells_of_anothers_deed(clause: str) -> bool:
    """Not if another verb is still to be done: "pediu pra revisar"."""
    is_past = re.search(phrases("errands")["their_deed"], fold(clause))
    return bool(is_past) and not any(is_errand(f"{term.word} o") for term in terms_of(clause))


def denies(clause: str, errand: str) -> bool:
    """Whether the part of the clause that names the errand says that it is not done."""
    return "?" not in clause and any(
        named_in(text, errand) and is_denial(text) for text in _PAUSE.split(fold(clause))
    )


def _is_another(clause: str, errand: str) -> bool:
    """Each has a word where the other has another: "o fornecedor de ovos" is not the one "de queijo"."""
    said, wanted = terms_of(clause), terms_of(errand)
    ours = {term.word: term for term in said if not presence(term, wanted)}
    theirs = {term.word: term for term in wanted if not presence(term, said)}
    if all(any(term.weight > 1 for term in side.values()) for side in (ours, theirs)):
        return True
    if _code_shapes(ours) & _code_shapes(theirs):
        return True
    heads = (
        {lemma(head) for head, word in _LINKED.findall(fold(text)) if word in side and side[word].weight >= 1}
        for text, side in ((clause, ours), (errand, theirs))
    )
    return bool(set.intersection(*heads))


def _code_shapes(terms: dict[str, Term]) -> set[str]:
    """Those of words with letters and digits: "NF123" is not "NF124", however many parts they share."""
    return {re.sub(r"\d+", "0", word) for word in terms if not (word.isalpha() or word.isdigit())}


def _agreement(verbs: Sequence[Term], said: Sequence[Term], thing: Sequence[Term]) -> float:
    if any(_is_deed(term, verbs) for term in said):
        return SAME_DEED
    others = [term for term in said if not presence(term, thing) and term.lemma in _groups()]
    return (
        OTHER_DEED
        if others and any(verb.lemma in _groups() and verb.weight >= 1 for verb in verbs)
        else OTHER_WORDS
    )


def _is_deed(term: Term, verbs: Sequence[Term]) -> bool:
    """Whether the word says what the errand's verb asks for, or merely that something got done."""
    if term.word in listed_words("errands", "any_deed"):
        return True
    group = _groups().get(term.lemma, set())
    if not verbs:
        return bool(group & _groups()[lemma("comprar")]) or term.word in listed_words("errands", "got")
    if term.word in listed_words("errands", "delivered"):
        group = group | _groups()[lemma("fazer")]
    return any(alike(term, verb) > _SAME_WORD or group & _groups().get(verb.lemma, set()) for verb in verbs)


def _is_denied(stretch: str, said: Sequence[Term], thing: Sequence[Term], verbs: Sequence[Term]) -> bool:
    """Whether it negates the errand, leaves it for later or half done, or only asks."""
    words, not_yet = re.findall(r"\w+", stretch), listed_words("errands", "not_yet")
    deeds = {term.word for term in said if _is_deed(term, verbs)}
    named = {term.word for term in said if presence(term, thing)}
    places = [at for at, word in enumerate(words) if word in named] or [
        at for at, word in enumerate(words) if word in deeds
    ]
    if not places:
        return False
    before = [at for at, word in enumerate(words[: places[-1]]) if word in deeds]
    first, last = min([places[0], *before[-1:]]), places[-1] + (0 if before else _NEAR + 1)
    return bool(
        _is_question(stretch)
        or listed_words("errands", "wondering").intersection(words)
        or not_yet.intersection(words[max(0, first - _NEAR) : last + 1])
        or words[-1] in ("nao", "nada")
        or words[places[-1] + 1 :][:1] in (["dele"], ["dela"], ["deles"])
        or any(
            word.startswith(verb.word) and word != verb.word and word.endswith(("ei", "emos"))
            for word in deeds
            for verb in verbs
        )
    )


def _is_question(words: str) -> bool:
    """A "viu?" at the end only asks to be heard."""
    return "?" in words and not listed_words("errands", "tag_questions") & {*re.findall(r"\w+", words)[-1:]}


def _is_infinitive(word: str) -> bool:
    return word.endswith(("ar", "er", "ir", "por"))


def _is_past(word: str) -> bool:
    return word in phrases("errands")["irregular"] or word.endswith(
        tuple(listed_words("errands", "past_endings"))
    )


@cache
def _groups() -> dict[str, set[int]]:
    groups: dict[str, set[int]] = {}
    for number, line in enumerate(phrases("errands")["same_deed"]):
        for verb in line.split():
            groups.setdefault(lemma(verb), set()).add(number)
    return groups
