"""The wording that marks a statement as a preference, a guess, a denial and so on."""

import re
from functools import cache

from locales import phrases
from storage.text import fold


@cache
def cue(name: str) -> re.Pattern[str]:
    """To be matched against folded text."""
    return re.compile(rf"\b(?:{'|'.join(phrases('layers')['cues'][name])})\b")


def sounds_like(name: str, text: str) -> bool:
    return bool(cue(name).search(fold(text.strip())))
