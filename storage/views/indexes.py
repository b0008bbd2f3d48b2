"""The indexes by date, category and tag: whole up to 1,000 entries, and one set a month above that.

Past that size a whole `by-tag.md` soon stops rendering on GitHub, and every save would rewrite all three.
The pages hold no time stamp, so the same entries always give the same bytes.
"""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from urllib.parse import quote

from storage.limits import SUMMARY_CHARACTERS
from storage.markdown import id_parts
from storage.markdown.links import link_text
from storage.text import fold, shorten
from storage.views.tally import Row, Tally
from templates import render

INDEX_FOLDER = "knowledge/index"
WHOLE_INDEX_ENTRIES = 1000

_PAGES = ("by-date.md", "by-category.md", "by-tag.md")
_TOP_PAGE_NAMES = 100
_LISTED_TAGS = 20
_LABEL_CHARACTERS = 40

_Groups = dict[str, list[str]]


def is_paged(total: int) -> bool:
    return total > WHOLE_INDEX_ENTRIES


def months_to_render(tally: Tally, touched: Iterable[str], paged_months: Iterable[str]) -> set[str]:
    """The months whose rows `index_files` needs, given those that changed and those that have pages."""
    if is_paged(tally.total):
        return set(touched) | (set(tally.by_month) ^ set(paged_months))
    return {*tally.by_month, *touched, *paged_months}


def index_files(tally: Tally, rows: Mapping[str, Sequence[Row]]) -> dict[str, bytes | None]:
    """The pages to write, from all the rows of each of `months_to_render`. None marks a page to delete."""
    files: dict[str, bytes | None] = {
        f"{INDEX_FOLDER}/{month}/{page}": None for month in rows for page in _PAGES
    }
    if not is_paged(tally.total):
        return {**files, **_pages([row for month in rows.values() for row in month], "")}
    for month, month_rows in rows.items():
        if month_rows:
            files.update(_pages(month_rows, month))
    return {**files, **_top_pages(tally)}


def _pages(rows: Sequence[Row], month: str) -> dict[str, bytes]:
    listed = [(row, _block(row, bool(month))) for row in sorted(rows, key=_age, reverse=True)]
    tags = _grouped(
        [(row, _block(_under_a_tag(row), bool(month))) for row, _ in listed], lambda row: row.tags
    )
    categories = _grouped(listed, lambda row: (row.category,))
    cloud = _most_used({tag: len(blocks) for tag, blocks in tags.items()}, len(tags))
    sections = {
        "by-date.md": list(_grouped(listed, lambda row: (row.month,)).items()),
        "by-category.md": [(_text(name), categories[name]) for name in sorted(categories, key=_by_name)],
        "by-tag.md": [(f"#{_text(name)}", tags[name]) for name in sorted(tags, key=_by_name)],
    }
    folder = f"{INDEX_FOLDER}/{month}".rstrip("/")
    values = {"month": month, "total": len(rows), "cloud": cloud}
    return {
        f"{folder}/{page}": _bytes(render("index.md.j2", page=page, sections=sections[page], **values))
        for page in _PAGES
    }


def _under_a_tag(row: Row) -> Row:
    """An entry is listed once for each of its tags, so with many of them its lines must not grow too."""
    if len(row.tags) <= _LISTED_TAGS:
        return row
    labels = {
        name: shorten(getattr(row, name), _LABEL_CHARACTERS) for name in ("id", "time", "category", "status")
    }
    tags = (shorten(row.tags[0], _LABEL_CHARACTERS), f"+{len(row.tags) - 1}")
    return replace(row, summary=shorten(row.summary, SUMMARY_CHARACTERS), tags=tags, **labels)  # type: ignore[arg-type]


def _top_pages(tally: Tally) -> dict[str, bytes]:
    values = {
        "total": tally.total,
        "months": sorted(tally.by_month.items(), reverse=True),
        "categories": _most_used(tally.by_category, _TOP_PAGE_NAMES),
        "cloud": _most_used(tally.by_tag, _TOP_PAGE_NAMES),
    }
    return {
        f"{INDEX_FOLDER}/{page}": _bytes(render("index_of_months.md.j2", page=page, **values))
        for page in _PAGES
    }


def _grouped(listed: list[tuple[Row, str]], names: Callable[[Row], Iterable[str]]) -> _Groups:
    groups: _Groups = defaultdict(list)
    for row, block in listed:
        for name in names(row):
            groups[name].append(block)
    return groups


def _most_used(counts: Mapping[str, int], limit: int) -> list[tuple[str, int]]:
    best = heapq.nsmallest(limit, ((-count, name) for name, count in counts.items()))
    return [(_text(name), -count) for count, name in best]


def _age(row: Row) -> tuple[object, ...]:
    return row.date, row.time, id_parts(row.id) or ("", 0), row.path


def _by_name(name: str) -> tuple[str, str]:
    return fold(name), name


@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    return link_text(text)


@lru_cache(maxsize=2048)
def _block(row: Row, in_month_folder: bool) -> str:
    return render(
        "index_entry.md.j2",
        id=link_text(row.id),
        time=row.time,
        category=_text(row.category),
        summary=link_text(row.summary),
        status=" ".join(row.status.replace("`", " ").split()),
        tags=[_text(tag) for tag in row.tags],
        link="../" * (1 + in_month_folder) + quote(row.path.removeprefix("knowledge/"), errors="replace"),
    )


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")
