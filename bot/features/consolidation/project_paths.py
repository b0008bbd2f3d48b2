"""The auditor's look at file paths that the project folder no longer has. Only names are read there."""

import asyncio
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import islice
from pathlib import Path, PurePosixPath

from bot.features.consolidation.findings import Finding, Rewrite, Seen, Verb, dated, name_of
from bot.features.consolidation.lines import revision
from bot.features.consolidation.snapshot import Note, Snapshot
from bot.features.layers.files import Layer, LayerFile
from locales import formats, phrases
from storage.markdown.body import DETAILS
from storage.text import kebab
from templates import snippet

_MOST_FOLDERS = 3000
_READ_CHARACTERS = 5000
_SKIPPED_FOLDERS = ("node_modules", "__pycache__", "venv")
_LINKS = re.compile(r"\w+://\S+|\]\([^()\n]*\)")


class _Project:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def lacks(self, path: str) -> bool:
        """A bare file name may be anywhere in the project."""
        if os.path.lexists(self.folder / path):
            return False
        return "/" in path or (self._is_whole and path not in self._by_name)

    def has_folder_of(self, path: str) -> bool:
        return "/" in path and os.path.lexists(self.folder / path.partition("/")[0])

    def moved_to(self, path: str) -> str:
        found = self._by_name.get(PurePosixPath(path).name, [])
        return found[0] if len(found) == 1 else ""

    @property
    def _is_whole(self) -> bool:
        return len(self._folders) < _MOST_FOLDERS

    @cached_property
    def _folders(self) -> list[tuple[Path, list[str]]]:
        return list(islice(self._walk(), _MOST_FOLDERS))

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        paths = defaultdict(list)
        for folder, names in self._folders:
            for name in names:
                paths[name].append((folder / name).as_posix())
        return dict(paths)

    def _walk(self) -> Iterator[tuple[Path, list[str]]]:
        for folder, subfolders, names in os.walk(self.folder):
            subfolders[:] = [name for name in subfolders if name[0] != "." and name not in _SKIPPED_FOLDERS]
            yield Path(folder).relative_to(self.folder), names


async def missing_paths(folder: Path | None, snapshot: Snapshot) -> list[Finding]:
    """Nothing when the folder itself is missing: an unplugged disk does not make a note wrong."""
    if folder is None or not folder.is_dir():
        return []
    return await asyncio.to_thread(_check, _Project(folder), snapshot)


def _check(project: _Project, snapshot: Snapshot) -> list[Finding]:
    name = kebab(project.folder.resolve().name)
    findings: list[Finding] = []
    for file in snapshot.files:
        is_its_own = file.layer == Layer.WORKING or kebab(file.name) == name
        findings += _in_layer(project, file, is_its_own=is_its_own)
    for note in reversed(snapshot.notes):
        named = kebab(str(note.entry.extra.get("project", "")))
        if named in ("", name):
            findings += _in_entry(project, note, formats.day(snapshot.now.date()), is_its_own=bool(named))
    return findings


def _gone(project: _Project, text: str, *, is_its_own: bool) -> list[str]:
    """In a text that may be about another project, a path counts only if it starts in this one."""
    paths = dict.fromkeys(_path().findall(_LINKS.sub(" ", text[:_READ_CHARACTERS])))
    return [path for path in paths if (is_its_own or project.has_folder_of(path)) and project.lacks(path)]


def _in_layer(project: _Project, file: LayerFile, *, is_its_own: bool) -> Iterator[Finding]:
    for block in file.statements:
        for path in _gone(project, block.text, is_its_own=is_its_own)[:1]:
            if moved := project.moved_to(path):
                yield revision(
                    "path_moved", file, block, block.text.replace(path, moved), impact=76, path=path
                )
            else:
                yield revision("path_gone", file, block, "", impact=76, path=path)


def _in_entry(project: _Project, note: Note, day: str, *, is_its_own: bool) -> Iterator[Finding]:
    """The user's words stay as they are; a warning goes under them."""
    for path in _gone(project, note.words, is_its_own=is_its_own):
        opening = snippet("consolidation.path_gone", path=path)
        if opening not in note.entry.body:
            checked = snippet("consolidation.path_checked", day=day, moved=project.moved_to(path))
            warning = f"{opening} {checked}"
            yield Finding(
                kind="path_gone",
                verb=Verb.EDIT,
                target=name_of(note.entry),
                steps=(Rewrite(Seen.of(note.entry), append=((DETAILS, f"- {warning}"),)),),
                values={"path": path},
                before=(dated(note.entry),),
                after=(dated(note.entry), warning),
                impact=64,
                about=(note.entry.key,),
            )


@cache
def _path() -> re.Pattern[str]:
    """A relative path that cannot climb out of the folder: no part of it starts with two dots."""
    extensions = "|".join(phrases("layers")["file_extensions"].split())
    part = r"\.?\w[\w.-]{0,80}"
    return re.compile(
        rf"(?<![\w/\\.~:@-])(?:\./)?((?:{part}/){{0,12}}{part}\.(?:{extensions}))(?![\w/-]|\.\w)"
    )
