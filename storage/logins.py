"""Finds a password that is jotted down beside its account, with no word such as "password" before it."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from locales import phrases

_EMAIL = re.compile(r"@(?<=\w@)[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}")
_FIELD = re.compile(r"(?P<link>(?:\w{1,10}://|www\.)\S*)|(?:(?<=\s)[-–—]|[/|\\:=,;\n])|[^\s/|\\:=,;]{1,80}")
_SIGN = re.compile(r"[\d/|\\@#$%&*!]")
_PAIRING = frozenset("/|\\")
_MARKS = _PAIRING | frozenset("-–—:=,;\n")
_WRAPPING = "\"'`“”‘’*()"
_REACH = 160
_MOST_FIELDS = 12


def passwords_beside_accounts(text: str) -> Iterator[tuple[int, int]]:
    """The spans of what looks like a password, shortly after an e-mail address or a word such as "login"."""
    anchors = list(_anchors().finditer(text))
    limits = [*(anchor.start() for anchor in anchors[3:]), *[len(text)] * 3]
    for anchor, limit in zip(anchors, limits, strict=False):
        if _SIGN.search(text, anchor.end(), min(limit, anchor.end() + _REACH)):
            yield from _after(_fields(text, anchor.end(), limit), is_login=anchor.lastgroup == "login")
    for address in _EMAIL.finditer(text):
        fields = _fields(text, address.end(), len(text), most=3)
        value = next((field for field in fields if field[0] not in _MARKS), None)
        if value and _is_strong(_bare(value), paired=fields[0][0] in _PAIRING):
            yield _span(value)


def _after(fields: list[re.Match[str]], *, is_login: bool) -> Iterator[tuple[int, int]]:
    said = [field[0].lower() for field in fields]
    for at, field in enumerate(fields):
        value, before = _bare(field), said[at - 1] if at else ""
        is_last = said[at + 1 : at + 2] in ([], ["\n"], [","], [";"]) or field[0].endswith(".")
        user = said[at - 2] if at > 1 else "\n"
        is_name = user not in _MARKS and not (user.isdigit() and len(user) <= 4)
        is_paired = is_name and (
            before in _PAIRING or (is_login and before in "-\n" and ":" in said[: at - 2])
        )
        is_labelled = (user if before == ":" else before) in secret_words("short_labels")
        if (
            (at and (before in _MARKS or is_last) and _is_strong(value, paired=is_paired or is_labelled))
            or (is_login and is_paired and is_last and _may_follow(user, value))
            or (is_labelled and value.isdigit() and len(value) >= 4)
        ):
            yield _span(field)
        if field[0].endswith((".", "?")) or said[at : at + 2] == ["\n", "\n"]:
            return


def _fields(text: str, start: int, limit: int, most: int = _MOST_FIELDS) -> list[re.Match[str]]:
    """The next few words and separators, without the links."""
    found = _FIELD.finditer(text, start, min(start + _REACH, limit))
    return [field for field in islice(found, most) if field.lastgroup != "link"]


def _is_strong(value: str, *, paired: bool) -> bool:
    """Letters and digits alone could name a network or a product, unless they come second in a pair."""
    if len(value) < 6 or not re.search(r"[^\W\d]", value) or re.search(r"@[\w-]+\.\w|^[@#]|\$\d", value):
        return False
    has_digit = bool(re.search(r"\d", value))
    if re.search(r"\w[@#$%&*!]+\w", value) or (has_digit and re.search(r"[@#$%&*!]", value)):
        return has_digit or paired
    is_code = value.isupper() or bool(re.search(r"[-.]", value)) or value.lower() in secret_words("products")
    return paired and has_digit and not is_code


def _may_follow(user: str, value: str) -> bool:
    """After a login's user, a figure will do; and any word, if the user is an address or a stock name."""
    if value.isdigit():
        return 4 <= len(value) <= 8 and not re.fullmatch(r"20\d\d", value)
    is_account = "@" in user or user in secret_words("stock_users")
    is_word = value.isalnum() and len(value) >= 4 and value.lower() not in secret_words("remarks")
    return is_account and is_word


def _bare(field: re.Match[str]) -> str:
    return field[0].lstrip(_WRAPPING).rstrip(_WRAPPING + ".?…")


def _span(field: re.Match[str]) -> tuple[int, int]:
    start = field.end() - len(field[0].lstrip(_WRAPPING))
    return start, start + len(_bare(field))


@cache
def secret_words(name: str) -> frozenset[str]:
    return frozenset(phrases("secrets")[name])


@cache
def _anchors() -> re.Pattern[str]:
    kinds = "|".join(f"(?P<{kind}>{'|'.join(sorted(secret_words(kind)))})" for kind in ("login", "account"))
    return re.compile(rf"(?<![\w/.?&=-])(?:{kinds})(?![\w-])", re.IGNORECASE)
