"""Feedback files: one for each phase that ended, anonymous before it is written."""

import datetime as dt
from dataclasses import asdict, dataclass
from itertools import count

from bot.features.aid import files, opinions
from bot.features.aid.anonymity import anonymise
from bot.features.aid.choices import Phase, WorkRole, named
from bot.features.aid.files import Document, whole
from bot.features.aid.opinions import Comments
from bot.features.aid.state import Work
from bot.features.aid.tally import Tally
from bot.features.app import App
from bot.features.layers import Layer, layer_files
from storage.changes import PutFile
from storage.errors import MemoriaError
from storage.json_objects import section

STARS = range(1, 6)
COMMENT_CHARACTERS = 2_000


@dataclass(frozen=True, kw_only=True)
class Feedback:
    path: str
    role: WorkRole
    phase: Phase
    rating: int | None
    revisions: int
    comments: Comments


async def free_path(app: App, now: dt.datetime) -> str:
    taken = {path.rpartition("/")[2] for path in await app.memory.list_files("aid/feedback")}
    names = (f"{files.timestamp(now)}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
    return f"{files.PENDING}/{next(name for name in names if name not in taken)}"


def put_feedback(path: str, work: Work, tally: Tally, rating: int | None, comments: Comments) -> PutFile:
    document = {
        "context": {"role": work.role, "phase": work.phase},
        "metrics": {"rating": rating, "revisions": tally.revisions, "praise": tally.praise},
        "qualitative": asdict(comments),
    }
    return files.put_json(path, document)


async def anonymous_comments(app: App, text: str) -> Comments:
    """Anonymised whole and only then sorted, so that no secret or snippet is cut out of recognition."""
    if len(text) > COMMENT_CHARACTERS:
        raise MemoriaError("aid.comment_too_long", count=COMMENT_CHARACTERS)
    projects = [file.name for file in await layer_files(app) if file.layer is Layer.PROJECT]
    return opinions.sort_comments(anonymise(text, projects))


async def add_comments(app: App, path: str, comments: Comments) -> PutFile:
    """The operation that adds to a file's comments, which must still be waiting for analysis."""
    document = await files.read_json(app, path)
    if document is None:
        raise MemoriaError("aid.comment_too_late")
    written = section(document, "qualitative")
    for name, text in asdict(comments).items():
        written[name] = "; ".join(part for part in (_text(written.get(name)), text) if part)
    return files.put_json(path, document | {"qualitative": written})


async def read_feedback(app: App, folder: str) -> tuple[list[Feedback], list[str]]:
    """The feedback in `folder`, oldest first, and the paths of the files that could not be read."""
    paths = await files.json_paths(app, folder)
    found = {path: _feedback(path, await files.read_json(app, path) or {}) for path in paths}
    return [one for one in found.values() if one], [path for path, one in found.items() if not one]


def _feedback(path: str, document: Document) -> Feedback | None:
    context, metrics, said = (section(document, key) for key in ("context", "metrics", "qualitative"))
    role, phase = named(WorkRole, context.get("role")), named(Phase, context.get("phase"))
    if role is None or phase is None:
        return None
    rating = whole(metrics.get("rating"))
    return Feedback(
        path=path,
        role=role,
        phase=phase,
        rating=rating if rating in STARS else None,
        revisions=whole(metrics.get("revisions")),
        comments=Comments(
            **{name: _text(said.get(name))[:COMMENT_CHARACTERS] for name in asdict(Comments())}
        ),
    )


def _text(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(item for item in value if isinstance(item, str))
    return value if isinstance(value, str) else ""
