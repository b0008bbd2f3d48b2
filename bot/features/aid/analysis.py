"""From feedback to proposals. Each one quotes a comment or states a figure; none is made up."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.features.aid import files, guidance, memories
from bot.features.aid.anonymity import without_placeholders
from bot.features.aid.choices import Phase, Topic, WorkRole, named
from bot.features.aid.feedback import Feedback, read_feedback
from bot.features.aid.setup import read_config
from bot.features.aid.state import put_state, read_state
from bot.features.aid.trends import Trends, by_topic, find_trends, put_trends
from bot.features.app import App
from bot.language.suggest.nouns import is_content
from locales import phrases
from storage.changes import PutFile
from storage.search.words import pieces, stem
from storage.text import shorten
from templates import snippet

_MOST_SUGGESTIONS = 5
_MOST_CANDIDATES = 2
_ALIKE = 0.5
_LOW_RATING = 2.5
_HISTORY = 300
"""How many archived phases are searched for a recurring comment."""
_LINE_CHARACTERS = 240


@dataclass(frozen=True, kw_only=True)
class Finding:
    line: str
    """What would be written down."""
    sessions: int
    sign: str = "comment"
    """What those sessions show: a `comment`, or an `average` of `revisions` or of the `rating`."""
    average: float = 0.0
    reason: str = ""
    """Set instead of `sign` in the reviews that an earlier release stored."""
    target: str = ""
    """The role or phase whose guidance gets the line. Empty for a candidate to the working memory."""

    @property
    def topic(self) -> Topic | None:
        return named(WorkRole, self.target) or named(Phase, self.target)


@dataclass(frozen=True, kw_only=True)
class Analysis:
    paths: tuple[str, ...]
    unreadable: tuple[str, ...]
    trends: Trends
    findings: tuple[Finding, ...]
    """Suggestions, the best supported first, then memory candidates."""


@dataclass(frozen=True)
class _Theme:
    comment: str
    terms: frozenset[str]
    sources: list[Feedback]


async def analyse_feedback(app: App) -> Analysis:
    """Changes nothing. What the guidance or the memory already says is not proposed again."""
    recent, unreadable = await read_feedback(app, files.PENDING)
    earlier, _ = await read_feedback(app, files.PROCESSED)
    config = await read_config(app)
    trends, complaints, praise, figures, candidates = await asyncio.gather(
        asyncio.to_thread(find_trends, recent, earlier),
        asyncio.to_thread(_from_comments, recent, "what_didnt"),
        asyncio.to_thread(_from_comments, recent, "what_worked"),
        asyncio.to_thread(_from_figures, recent, config.many_revisions),
        asyncio.to_thread(_recurring, recent, earlier[-_HISTORY:]),
    )
    ranked = sorted([*complaints, *praise, *figures], key=lambda finding: -finding.sessions)
    suggestions = [finding for finding in ranked if await _is_new(app, finding)][:_MOST_SUGGESTIONS]
    candidates = [finding for finding in candidates if await _is_new(app, finding)][:_MOST_CANDIDATES]
    return Analysis(
        paths=tuple(one.path for one in recent),
        unreadable=tuple(unreadable),
        trends=trends,
        findings=(*suggestions, *candidates),
    )


async def adopt(app: App, findings: Sequence[Finding]) -> list[PutFile]:
    """The operations that write down some suggestions, or one memory candidate."""
    topics = dict.fromkeys(topic for finding in findings if (topic := finding.topic))
    return [
        *[await guidance.learn(app, t, [one.line for one in findings if one.topic is t]) for t in topics],
        *[await memories.add(app, one.line) for one in findings if one.topic is None],
    ]


async def archive(app: App, paths: Sequence[str]) -> list[PutFile]:
    """The operations that close an analysis of `paths`. Feedback that came in meanwhile stays pending."""
    recent = [one for one in (await read_feedback(app, files.PENDING))[0] if one.path in paths]
    if not recent:
        return []
    earlier, _ = await read_feedback(app, files.PROCESSED)
    moves = []
    for one in recent:
        archived = one.path.replace(files.PENDING, files.PROCESSED, 1)
        moves += [
            PutFile(archived, await app.memory.read_file(one.path), overwrite=True),
            files.remove(one.path),
        ]
    state = await read_state(app)
    left = state.pending_feedback_count - len(recent)
    return [
        *moves,
        put_trends(await files.read_json(app, files.TRENDS) or {}, recent, earlier, app.clock().date()),
        put_state(replace(state, pending_feedback_count=left, sessions_since_last_improvement=0)),
    ]


def _from_comments(recent: Sequence[Feedback], question: str) -> list[Finding]:
    return [_finding(theme, question, _target(theme.sources)) for theme in _themes(recent, question)]


def _recurring(recent: Sequence[Feedback], earlier: Sequence[Feedback]) -> list[Finding]:
    """What was said in more than one phase, and lately, is worth having always at hand."""
    findings = [
        _finding(theme, question, "")
        for question in ("what_didnt", "what_worked", "notes")
        for theme in _themes([*earlier, *recent], question)
        if len(theme.sources) > 1 and any(source in recent for source in theme.sources)
    ]
    return sorted(findings, key=lambda finding: -finding.sessions)


def _from_figures(recent: Sequence[Feedback], many_revisions: int) -> list[Finding]:
    findings = []
    for phase, figures in by_topic(recent, list(Phase)).items():
        signs = {}
        if figures.average_revisions >= many_revisions:
            signs["revisions"] = figures.average_revisions
        if figures.average_rating is not None and figures.average_rating <= _LOW_RATING:
            signs["rating"] = figures.average_rating
        for sign, average in signs.items():
            line = snippet(f"aid.line.{sign}")
            findings.append(
                Finding(line=line, sign=sign, average=average, sessions=figures.sessions, target=phase)
            )
    return findings


def _finding(theme: _Theme, question: str, target: str) -> Finding:
    return Finding(
        line=snippet(f"aid.line.{question}", comment=shorten(theme.comment, _LINE_CHARACTERS)),
        sessions=len(theme.sources),
        target=target,
    )


def _themes(feedback: Sequence[Feedback], question: str) -> list[_Theme]:
    """Comments that say much the same, each group under its latest wording. A bare "foi bom" says nothing."""
    themes: list[_Theme] = []
    for one in reversed(feedback):
        for comment in getattr(one.comments, question).split(";"):
            if not (terms := _terms(comment)):
                continue
            theme = next((theme for theme in themes if _alike(theme.terms, terms)), None)
            if theme is None:
                themes.append(_Theme(comment.strip(), terms, [one]))
            elif one not in theme.sources:
                theme.sources.append(one)
    return themes


def _target(sources: Sequence[Feedback]) -> Topic:
    """The phase, if the comment was only made there; else the role that made it most."""
    if len({one.phase for one in sources}) == 1:
        return sources[0].phase
    return Counter(one.role for one in sources).most_common(1)[0][0]


async def _is_new(app: App, finding: Finding) -> bool:
    if topic := finding.topic:
        known = [line for lines in await guidance.load(app, topic) for line in lines]
    else:
        known = await memories.listed(app)
    said = _terms(finding.line)
    return not any(said <= _terms(line) for line in known)


def _terms(text: str) -> frozenset[str]:
    said = frozenset(stem(word) for word in pieces(without_placeholders(text)) if is_content(word))
    return said - {stem(word) for word in phrases("aid/opinions")["opinions"].split()}


def _alike(one: frozenset[str], other: frozenset[str]) -> bool:
    return 2 * len(one & other) / (len(one) + len(other)) > _ALIKE
