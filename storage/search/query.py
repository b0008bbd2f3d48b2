"""A query as people type it: its words, quoted phrases, operators and exclusions."""

import re
from dataclasses import dataclass, field

from locales import phrases
from storage.search.words import pieces, word_list
from storage.text import fold

_LONGEST_ACRONYM = 4

_TOKEN = re.compile(
    r"""(?P<minus>(?<!\S)[-–−])?(?:["“”„«](?P<quoted>[^"“”«»]*)["“”»]|(?P<bare>[^\s"“”«»]+))"""
)
# "rm -rf" and "-5" are things to find, not things to leave out.
_EXCLUDABLE = re.compile(r"#?(?:[^\W\d_][\w-]{2}|[A-Z]{2})")


@dataclass(frozen=True, slots=True)
class Part:
    text: str
    required: bool = False
    quoted: bool = False


@dataclass(frozen=True, slots=True)
class Query:
    branches: tuple[tuple[Part, ...], ...]
    """The sides of OU. An entry may answer any one of them."""
    excluded: tuple[str, ...]

    @property
    def wanted(self) -> str:
        """The query without its operators and exclusions, for the embedding model."""
        return " ".join(part.text for branch in self.branches for part in branch)


@dataclass
class _Reading:
    branches: list[list[Part]] = field(default_factory=lambda: [[]])
    excluded: list[str] = field(default_factory=list)
    operator: str = ""

    def take_operator(self, operator: str) -> None:
        branch = self.branches[-1]
        if operator == "or":
            self.branches.append([])
        elif operator == "and" and branch:
            branch[-1] = Part(branch[-1].text, True, branch[-1].quoted)
        self.operator = operator

    def take(self, token: re.Match[str]) -> None:
        quoted = token["quoted"] is not None
        text = token["quoted"] if quoted else token["bare"]
        if not quoted and self.operator and word_list("stop").issuperset(pieces(text)):
            return
        if self.operator == "not" or (token["minus"] and (quoted or _EXCLUDABLE.match(text))):
            self.excluded.append(text)
        elif pieces(text):
            self.branches[-1].append(Part(text, quoted or self.operator == "and", quoted))
        self.operator = ""


def parse(text: str) -> Query:
    """Never fails: what is not a well-formed operator or phrase is ordinary text."""
    tokens = list(_TOKEN.finditer(text))
    reading = _Reading()
    for token, operator in zip(tokens, _operators([token[0] for token in tokens]), strict=True):
        if operator:
            reading.take_operator(operator)
        else:
            reading.take(token)
    excluded = tuple(text for text in reading.excluded if pieces(text))
    return Query(tuple(tuple(branch) for branch in reading.branches if branch), excluded)


def _operators(typed: list[str]) -> list[str]:
    """The operator that each token is, if any. Only capitals count, and not at either end of the query."""
    table = phrases("search")["operators"]
    found = [table.get(fold(word), "") if word.isupper() else "" for word in typed]
    found = [operator if 0 < place < len(typed) - 1 else "" for place, operator in enumerate(found)]
    if any(letter.islower() for word in typed for letter in word):
        return found
    # All in capitals, "DAX E RLS" has an operator, but "GATEWAY NÃO ATUALIZA" is a sentence.
    alternates = all(found[1::2]) and not any(found[::2])
    denies = "not" in found and any(len(word) > _LONGEST_ACRONYM for word in typed)
    return found if alternates and not denies else [""] * len(typed)
