"""The derived files that go into a commit: indexes, `metadata.json`, and a first `.metadata`."""

import datetime as dt
import re

from storage.config import CONFIG_PATH, default_config_file, read_config
from storage.sync.catalog import Catalog
from storage.sync.tree import Tree
from storage.views import (
    INDEX_FOLDER,
    METADATA_PATH,
    index_files,
    metadata_backup_path,
    metadata_file,
    metadata_is_corrupt,
    months_to_render,
)

_PAGE = re.compile(rf"{INDEX_FOLDER}/(\d{{4}}-\d\d/)?by-(date|category|tag)\.md")


def is_page(path: str) -> bool:
    return bool(_PAGE.fullmatch(path))


def is_generated(path: str) -> bool:
    """Such a file is regenerated, so it is never in conflict."""
    return path == METADATA_PATH or is_page(path)


def derived_files(tree: Tree, catalog: Catalog, now: dt.datetime) -> tuple[dict[str, bytes | None], str]:
    """The files to write, and where a corrupt `metadata.json` was backed up, if it was."""
    tally = catalog.tally()
    months = months_to_render(tally, catalog.stale_months(), catalog.paged_months())
    files = index_files(tally, {month: catalog.rows_of(month) for month in months})
    settings, metadata = tree.read(CONFIG_PATH), tree.read(METADATA_PATH)
    if settings is None:
        files[CONFIG_PATH] = default_config_file()
    backup = metadata_backup_path(now) if metadata_is_corrupt(metadata) else ""
    if backup:
        files[backup] = metadata
    files[METADATA_PATH] = metadata_file(metadata, tally, read_config(settings), now)
    return files, backup
