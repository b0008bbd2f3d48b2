"""The phrase tables, compiled once."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources.abc import Traversable
from typing import Any

from bot.language.grammar.files import PHRASES, Section, TableFile, Written, files_in
from bot.language.grammar.match import Match
from bot.language.grammar.names import without_names
from bot.language.grammar.nodes import ANY, NOTHING, Node, Scan
from bot.language.grammar.spelling import Spelling, conjugate
from bot.language.grammar.syntax import Compiler, vocabulary
from bot.language.grammar.tokens import tokenize
from locales import phrases

_RECENT_SCANS = 16
_WORD_LISTS = ("grammar/spelling.yaml", "grammar/verbs.yaml")


@dataclass(frozen=True, slots=True)
class Rule:
    """One pattern of a table, with the sentences that show what it is for."""

    name: str
    pattern: str
    examples: tuple[str, ...]
    node: Node
    is_request: bool
    tier: str
    """`patterns` cover the message and `clauses` may also be one clause of it. When neither fits come the
    `guesses`, which count for less unless the learned reader agrees."""
    source: str = ""
    """Its file, its line and its name."""


class Grammar:
    """Every table under `root`. A mistake in one raises `ValueError`, naming the file and the rule."""

    def __init__(self, root: Traversable = PHRASES) -> None:
        self._spelling = Spelling(phrases("grammar/spelling"))
        names = (name for folder in ("grammar", "intents", "requests") for name in files_in(folder, root))
        files = [TableFile(name, root) for name in names if name not in _WORD_LISTS]
        macros = _macros(files)
        self.macros: Mapping[str, str] = {name: macro.text for name, macro in macros.items()}
        self.sources: Mapping[str, str] = {name: macro.source for name, macro in macros.items()}
        self._compiler = Compiler.of(macros, self._spelling)
        self._scans = lru_cache(_RECENT_SCANS)(self._scan)
        """One message is put to dozens of macros, which share what they match."""
        self.rules: dict[str, list[Rule]] = {}
        self.requests: list[Rule] = []
        self.scored_as: dict[str, str] = {}
        for file in files:
            for name in file.macros:
                self.macro(name)
            for section in file.sections():
                self._add(section, is_request=file.name.startswith("requests/"))
        patterns = [rule.pattern for rules in (self.requests, *self.rules.values()) for rule in rules]
        self._spelling.learn(vocabulary((*self.macros.values(), *patterns)), self.macro("keyword").first)

    def macro(self, name: str) -> Node:
        return self._compiler.macro(name)

    def compile(self, pattern: str, source: str = "") -> Node:
        return self._compiler.compile(pattern, source)

    def scan(self, text: str, name: str = "", categories: Iterable[str] = ()) -> Scan:
        """Split a message for matching. `name` is the bot's; `categories` are the ones in use."""
        return self._scans(text, name, tuple(categories))

    def whole(self, macro: str, scan: Scan, start: int = 0, end: int | None = None) -> Match | None:
        """The macro's reading of exactly these tokens: by default, of the whole message."""
        end = len(scan.tokens) - 1 if end is None else end
        marks = self.macro(macro).ends(scan, start).get(end)
        return None if marks is None else Match(scan, marks, start, end)

    def longest(self, macro: str, scan: Scan, start: int, limit: int) -> Match | None:
        found = self.macro(macro).ends(scan, start)
        end = max((end for end in found if start < end <= limit), default=None)
        return None if end is None else Match(scan, found[end], start, end)

    def matches(
        self, rules: Iterable[Rule], scan: Scan, *, clause: bool = False
    ) -> Iterator[tuple[Rule, Match]]:
        """The rules that cover the message, courtesies aside, or with `clause` one of its clauses."""
        starts = self.macro("clause_opening" if clause else "opening").ends(scan, 0)
        closing = self.macro("clause_closing" if clause else "closing")
        openings = [(at, (scan.tokens[at].word, scan.tokens[at].kind, ANY, NOTHING)) for at in starts]
        for rule in rules:
            for start, opening in openings:
                if not rule.node.first.isdisjoint(opening) and (found := rule.node.ends(scan, start)):
                    end = next((end for end in found if end > start and closing.ends(scan, end)), None)
                    if end is not None:
                        yield rule, Match(scan, found[end], start, end)
                        break

    def _scan(self, text: str, name: str, categories: tuple[str, ...]) -> Scan:
        names = [*(("@category", category) for category in categories), ("@name", name)]
        return without_names(Scan(text, tokenize(text, self._spelling, names)), self.macro("proper_name"))

    def _add(self, section: Section, *, is_request: bool) -> None:
        if section.scored_as:
            self.scored_as[section.name] = section.scored_as
        rules = self.requests if is_request else self.rules.setdefault(section.name, [])
        for rule in section.rules:
            pattern, source = rule.pattern
            node = self.compile(pattern, source)
            rules.append(Rule(section.name, pattern, rule.examples, node, is_request, rule.tier, source))


@cache
def grammar() -> Grammar:
    return Grammar()


def _macros(files: Iterable[TableFile]) -> dict[str, Written]:
    verbs = _verbs(phrases("grammar/verbs"))
    macros = {name: Written(forms, f"grammar/verbs.yaml ({name})") for name, forms in verbs.items()}
    for file in files:
        for name, macro in file.macros.items():
            if macros.setdefault(name, macro) is not macro:
                raise ValueError(f"{macro.source}: already defined in {macros[name].source}")
    return macros


def _verbs(table: Mapping[str, Any]) -> dict[str, str]:
    """A macro for each form of each group of verbs: `<save>`, `<save.past>`, `<save.done>`."""
    forms: dict[str, list[str]] = {}
    for group, infinitives in table["verbs"].items():
        for infinitive in infinitives.split():
            for form, words in conjugate(infinitive, table["endings"]).items():
                forms.setdefault(group if form == "order" else f"{group}.{form}", []).extend(words)
    for name, words in table["irregular"].items():
        forms.setdefault(name, []).extend(words.split())
    return {name: "|".join(words) for name, words in forms.items()}
