"""Everything that the bot says (gettext catalogs in `pt_BR/`) and recognises (tables in `phrases/`)."""

import html
import re
from functools import cache
from importlib import resources
from typing import TYPE_CHECKING, Any

from markupsafe import Markup, escape

if TYPE_CHECKING:
    from babel.messages import Catalog

LOCALE = "pt_BR"

_TAG = re.compile(r"<[^>]*>")


def say(key: str, /, **values: object) -> Markup:
    """The wording for `key` as Telegram HTML, with `values` escaped unless they are `Markup` already.

    The key's first segment names its catalog: `save.header` is in `pt_BR/save.po`. An integer `count`
    picks the plural form and is written with Brazilian digit grouping.
    """
    wording = _catalog(key.partition(".")[0])[key].string
    count = values.get("count")
    if isinstance(count, int):
        from locales.formats import number

        values["count"] = number(count)
    if not isinstance(wording, str):
        # CLDR makes zero singular in pt_BR, but people write "0 notas".
        wording = (wording or ())[count != 1]
    # Several times quicker than `Markup.format`, and a page of results takes dozens.
    return Markup(wording.format_map({name: escape(value) for name, value in values.items()}))


def plain(markup: str) -> str:
    """`markup` without its tags, for button labels, terminals and files."""
    return html.unescape(_TAG.sub("", str(markup)))


def words(key: str, /, **values: object) -> str:
    """`say`, as plain text."""
    return plain(say(key, **values))


@cache
def phrases(name: str) -> Any:
    """The table `phrases/NAME.yaml`. Every scalar is text, so `no` and `21:00` stay as written."""
    import yaml

    source = (resources.files(__name__) / "phrases" / f"{name}.yaml").read_text("utf-8")
    return yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def listed_words(table: str, name: str) -> frozenset[str]:
    """The words, separated by spaces, that a table of `phrases` has under `name`."""
    return frozenset(phrases(table)[name].split())


@cache
def _catalog(domain: str) -> "Catalog":
    from babel.messages.pofile import read_po

    with (resources.files(__name__) / LOCALE / f"{domain}.po").open("rb") as file:
        return read_po(file, locale=LOCALE)
