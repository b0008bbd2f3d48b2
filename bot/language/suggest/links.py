"""How a link reads in a title or a summary."""

import re

from locales import phrases

_URL = re.compile(r"(?:https?://(?:www\.)?|www\.)([^\s?#]*[^\s?#/.,;)])(?:\S*[^\s.,;)])?")


def shorten_links(line: str) -> str:
    """Each address without its scheme and query; only the host where the path says nothing to a reader."""
    return _URL.sub(lambda url: url[1].partition("/")[0] if _name(url[1]) else url[1], line)


def name_bare_link(text: str) -> str:
    """What a text that is only a link to a well-known site points to; else empty."""
    url = _URL.fullmatch(text.strip().rstrip("/"))
    return _name(url[1]) if url else ""


def _name(address: str) -> str:
    address = f"{address.lower().removeprefix('m.')}/"
    sites = phrases("suggest/wording")["sites"]
    return next((str(name) for start, name in sites.items() if address.startswith(f"{start}/")), "")
