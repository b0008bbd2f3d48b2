"""One search, from the query as typed to its hits."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from storage.entries import Entry, Filters
from storage.index import corpus, reading
from storage.index.rows import condition, unpack
from storage.index.writing import searchable_text
from storage.search import ranking
from storage.search.concepts import SAME_WORD, Concept, Corpus, Expander
from storage.search.query import Query
from storage.search.ranking import WordMatch
from storage.search.results import Hit
from storage.search.snippets import snippet
from storage.search.words import key, pieces, terms, verbatim

if TYPE_CHECKING:
    from storage.index.vectors import Closeness

_POOL = 40
_POOL_FOR_PHRASES = 400
_MOST_BRANCHES = 8
_LONGEST_SUCCESSION = 10


@dataclass(frozen=True, slots=True)
class _Branch:
    concepts: list[Concept]
    phrases: list[str]

    @property
    def is_strict(self) -> bool:
        return bool(self.phrases) or any(concept.required for concept in self.concepts)


class _Candidate:
    """An indexed entry. Its terms are at hand; the entry itself is read only if it gets that far."""

    def __init__(self, db: sqlite3.Connection, row: int, digest: int, head: str, body: str) -> None:
        self._db = db
        self.row, self.digest, self.head, self.body = row, digest, head, body
        self._read: tuple[Entry, str] | None = None

    def read(self) -> tuple[Entry, str]:
        if self._read is None:
            sql = "SELECT fields, body, attached FROM contents WHERE row = ?"
            fields, body, attached = self._db.execute(sql, (self.row,)).fetchone()
            entry = unpack(fields, body)
            self._read = entry, searchable_text(entry, attached)
        return self._read

    def has_terms(self, run: str) -> bool:
        return run in self.body or run in self.head

    def has_phrase(self, phrase: str) -> bool:
        entry, text = self.read()
        return any(
            verbatim(phrase) in verbatim(part) for part in (text, entry.title, entry.summary, *entry.tags)
        )


class Search:
    """FTS5 and the vectors propose candidates, which are then scored alike, whichever proposed them."""

    def __init__(
        self,
        db: sqlite3.Connection,
        words: Corpus,
        query: Query,
        filters: Filters,
        closeness: "Closeness | None",
    ) -> None:
        self._db, self._filters, self._closeness = db, filters, closeness
        self._excluded = query.excluded
        self._expander = Expander(words)
        self._branches = [
            _Branch(self._expander.concepts(parts), [part.text for part in parts if part.quoted])
            for parts in query.branches[:_MOST_BRANCHES]
        ]
        self._usual_length = max(1, reading.overall(db, "terms") / max(1, words.size))

    def hits(self, limit: int) -> list[Hit]:
        rows = {row for branch in self._branches for row in self._propose(branch, limit)}
        if self._closeness:
            rows.update(self._closeness.nearest(self._db, self._filters, max(_POOL, limit)))
        sql = """
            SELECT row, meaning_digest, head_terms, body_terms
            FROM json_each(?) CROSS JOIN entries ON row = value CROSS JOIN contents USING (row)"""
        candidates = [_Candidate(self._db, *found) for found in self._db.execute(sql, (json.dumps([*rows]),))]
        found: dict[str, Hit] = {}
        for hit in self._best_first(candidates):
            for newer in reversed([hit, *self._successors(hit)]):
                found.setdefault(newer.entry.path, newer)
            if len(found) >= limit:
                break
        return list(found.values())[:limit]

    def _propose(self, branch: _Branch, limit: int) -> set[int]:
        pool = max(_POOL_FOR_PHRASES if branch.phrases else _POOL, limit)
        wanted = "".join(f" AND {corpus.any_of([run])}" for text in branch.phrases if (run := _run(text)))
        words = [run for text in self._excluded if len(pieces(text)) == 1 and (run := _run(text))]
        unwanted = f" NOT {corpus.any_of(words)}" if words else ""
        rows: set[int] = set()
        for expression in corpus.expressions(branch.concepts, self._expander.frequency):
            rows.update(corpus.matching(self._db, f"({expression}{wanted}){unwanted}", self._filters, pool))
            if len(rows) >= pool * 2:
                break
        return rows

    def _best_first(self, candidates: list[_Candidate]) -> Iterator[Hit]:
        """Real matches before near misses, then by relevance, then the newest."""
        scored = []
        for candidate in candidates:
            closeness = self._closeness and self._closeness.of(candidate.digest)
            for branch in self._branches:
                words = ranking.match_words(
                    branch.concepts, candidate.head, candidate.body, self._usual_length
                )
                if ranking.is_worth_showing(words, None if branch.is_strict else closeness):
                    scored.append((self._judge(words, closeness), candidate, branch))
        scored.sort(key=lambda item: (item[0], item[1].row), reverse=True)
        for (confident, score), candidate, branch in scored:
            if all(map(candidate.has_phrase, branch.phrases)) and not self._is_excluded(candidate):
                entry, text = candidate.read()
                yield Hit(entry, score, confident, snippet(text or entry.title, self._highlighted(candidate)))

    def _judge(self, words: WordMatch, closeness: float | None) -> tuple[bool, float]:
        return ranking.is_confident(words, closeness), round(ranking.score(words, closeness), 2)

    def _is_excluded(self, candidate: _Candidate) -> bool:
        return any(
            candidate.has_phrase(text) if len(pieces(text)) > 1 else candidate.has_terms(_run(text) or "?")
            for text in self._excluded
        )

    def _highlighted(self, candidate: _Candidate) -> Iterator[str]:
        """The words asked for, or else whatever stood in for them."""
        for branch in self._branches:
            for concept in branch.concepts:
                present = [variant for variant in concept.variants if variant in candidate.body]
                yield from [
                    variant for variant in present if concept.variants[variant] >= SAME_WORD
                ] or present

    def _successors(self, hit: Hit) -> list[Hit]:
        """What replaced the entry goes above it even when it does not match: it is the answer that holds."""
        clause, parameters = condition(self._filters)
        sql = f"""
            SELECT row, meaning_digest, head_terms, body_terms FROM entries JOIN contents USING (row)
            WHERE path = ? AND {clause}"""
        chain: list[Hit] = []
        entry: Entry | None = hit.entry
        while (
            entry and len(chain) < _LONGEST_SUCCESSION and (entry := reading.superseded_by(self._db, entry))
        ):
            found = self._db.execute(sql, (entry.path, *parameters)).fetchone()
            if not found or self._is_excluded(candidate := _Candidate(self._db, *found)):
                break
            chain.append(
                replace(hit, entry=entry, snippet=snippet(candidate.read()[1], self._highlighted(candidate)))
            )
        return chain


def _run(text: str) -> str:
    return key(terms(text))
