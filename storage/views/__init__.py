"""The files that are derived from the entries: three indexes and `metadata.json`. No I/O happens here."""

from storage.views.indexes import INDEX_FOLDER, index_files, is_paged, months_to_render
from storage.views.metadata import (
    METADATA_PATH,
    daily_counters,
    metadata_backup_path,
    metadata_file,
    metadata_is_corrupt,
)
from storage.views.tally import Row, Tally

__all__ = [
    "INDEX_FOLDER",
    "METADATA_PATH",
    "Row",
    "Tally",
    "daily_counters",
    "index_files",
    "is_paged",
    "metadata_backup_path",
    "metadata_file",
    "metadata_is_corrupt",
    "months_to_render",
]
