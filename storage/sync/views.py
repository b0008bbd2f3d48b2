"""The derived files that go into a commit: pages, `metadata.json`, and a first `.metadata` and README."""

import datetime as dt
import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

from storage.config import CONFIG_PATH, default_config_file, read_config
from storage.sync.catalog import Catalog
from storage.sync.tree import Tree
from storage.views import (
    INDEX_FOLDER,
    METADATA_PATH,
    Row,
    index_files,
    metadata_backup_path,
    metadata_file,
    metadata_is_corrupt,
    months_to_render,
    overviews,
)
from storage.views.overviews import OVERVIEW, PROJECTS_PAGE, README_PATH, TASKS_PAGE

_PAGE = re.compile(rf"{INDEX_FOLDER}/(\d{{4}}-\d\d/)?by-(date|category|tag)\.md")
# Ours would hide one of these from a forge's front page, or clash with it on a disk that ignores case.
_READMES = [
    folder + stem + suffix
    for folder in ("", "docs/", ".github/")
    for stem in ("README", "Readme", "ReadMe", "readme", "LEIAME", "LEIA-ME")
    for suffix in (".md", ".MD", ".markdown", ".rst", ".adoc", ".org", ".txt", "")
]


def is_page(path: str) -> bool:
    return bool(_PAGE.fullmatch(path) or OVERVIEW.fullmatch(path))


def is_generated(path: str) -> bool:
    """Such a file is regenerated, so it is never in conflict."""
    return path == METADATA_PATH or is_page(path)


def derived_files(
    tree: Tree, catalog: Catalog, now: dt.datetime, *, is_new: bool = False
) -> tuple[dict[str, bytes | None], str]:
    """The files to write, and where a corrupt `metadata.json` was backed up, if it was.

    `is_new` says that the memory had no entries before this commit.
    """
    tally = catalog.tally()
    months = months_to_render(tally, catalog.stale_months(), catalog.paged_months())
    files = index_files(tally, _Months(catalog, months))
    files |= _overviews(tree, catalog)
    settings, metadata = tree.read(CONFIG_PATH), tree.read(METADATA_PATH)
    if settings is None:
        files[CONFIG_PATH] = default_config_file()
    if is_new and settings is None and metadata is None and all(tree.read(path) is None for path in _READMES):
        files[README_PATH] = overviews.readme()
    backup = metadata_backup_path(now) if metadata_is_corrupt(metadata) else ""
    if backup:
        files[backup] = metadata
    files[METADATA_PATH] = metadata_file(metadata, tally, read_config(settings), now)
    return files, backup


@dataclass(frozen=True)
class _Months(Mapping[str, Sequence[Row]]):
    """Read one at a time: the first commit of a new clone renders every month."""

    catalog: Catalog
    months: Set[str]

    def __getitem__(self, month: str) -> Sequence[Row]:
        return self.catalog.rows_of(month)

    def __iter__(self) -> Iterator[str]:
        return iter(self.months)

    def __len__(self) -> int:
        return len(self.months)


def _overviews(tree: Tree, catalog: Catalog) -> dict[str, bytes | None]:
    """Only the pages that are missing or out of date. A project's goes with its last note."""
    pages = {*catalog.lines.stale(), *(page for page in (TASKS_PAGE, PROJECTS_PAGE) if not tree.read(page))}
    projects = catalog.lines.projects() if pages - {TASKS_PAGE} else {}
    files: dict[str, bytes | None] = {}
    for page in pages | {PROJECTS_PAGE} if pages - {TASKS_PAGE} else pages:
        if (there := tree.read(page)) and not overviews.is_ours(there):
            continue
        if page == PROJECTS_PAGE:
            files[page] = overviews.project_list(projects)
        elif page == TASKS_PAGE or page in projects:
            files[page] = overviews.overview(page, projects.get(page, ""), catalog.lines.sections(page))
        else:
            files[page] = None
    return files
