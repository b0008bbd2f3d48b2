"""The wording that marks a statement as a preference, a guess, a denial and so on."""

from bot.language.grammar.spotting import Cue, cues_of


def cue(name: str) -> Cue:
    return cues_of("layers")[name]


def sounds_like(name: str, text: str) -> bool:
    return bool(cue(name).search(text))
