"""Telling the words that name something from verbs and filler, with tables and endings."""

import re
from functools import cache

from bot.language.suggest.reading import Reading, word_set
from locales import phrases


def singular(word: str) -> str:
    """A key that a folded noun shares with its plural. It need not be a word."""
    if len(word) > 3 and word.endswith("s"):
        for plural, ending in phrases("suggest/words")["plurals"].items():
            if word.endswith(plural) and len(word) > len(plural) + 1:
                return word.removesuffix(plural) + str(ending)
    return word


def is_filler(word: str) -> bool:
    """Punctuation, a figure, a grammatical word, or one too general to name a subject."""
    if len(word) < 2 or not word[0].isalpha():
        return True
    return word in word_set("filler") or singular(word) in word_set("filler")


def is_content(word: str) -> bool:
    return not is_filler(word) and word not in _forms("light_verbs")


def is_noun(reading: Reading, position: int) -> bool:
    """Many words are both ("a troca", "ele troca"), so the word before has a say."""
    word = reading.word(position)
    if is_filler(word) or word in word_set("adjectives") or singular(word) in word_set("adjectives"):
        return False
    if singular(word) in word_set("nouns"):
        return True
    before = reading.word(position - 1)
    if f"{reading.word(position - 2)}-{before}" in word_set("before_verbs"):
        return False
    if word in _forms("light_verbs") or _ending("verb").search(word) or before in word_set("before_verbs"):
        return False
    if before in word_set("before_nouns"):
        return word not in _forms("verbs") or not _ending("infinitive").search(word)
    return not (
        word in _forms("verbs")
        or _ending("infinitive").search(word)
        or _ending("modifier").search(word)
        or (reading.word(position + 1) in word_set("after_verbs") and bool(_ending("present").search(word)))
    )


def has_noun_ending(word: str) -> bool:
    return bool(_ending("noun").search(word))


def could_be_subject(word: str) -> bool:
    """Not a noun by its place, yet usable as one: a month, an activity, or a word that we don't know."""
    if word in word_set("calendar"):
        return True
    if not is_content(word) or _ending("verb").search(word) or singular(word) in word_set("adjectives"):
        return False
    return len(word) > 3 and word not in _forms("verbs")


@cache
def _ending(name: str) -> re.Pattern[str]:
    return re.compile(f"(?:{phrases('suggest/words')['endings'][name]})$")


@cache
def _forms(name: str) -> frozenset[str]:
    """The listed verbs with their regular forms. Irregular forms are listed themselves."""
    conjugations = phrases("suggest/words")["conjugations"]
    return word_set(name) | {
        verb[:-2] + ending for verb in word_set(name) for ending in conjugations.get(verb[-2:], "").split()
    }


def is_everyday(word: str) -> bool:
    """A listed grammatical word, verb or adjective: one that names no subject."""
    lists = (word_set("filler"), word_set("adjectives"), _forms("light_verbs"), _forms("verbs"))
    forms = (word, singular(word))
    return any(form in listed for form in forms for listed in lists)
