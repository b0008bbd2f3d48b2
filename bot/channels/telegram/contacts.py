"""A shared contact as markdown, with whatever its vCard adds to the name and the number."""

import io
import quopri
import re
import string
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from locales import words
from storage.text import decode

_LABELLED = ("adr", "bday", "email", "nickname", "note", "org", "role", "tel", "title", "url")
# The card's frame, the name again, pictures, and what address books keep for themselves.
_UNREAD = re.compile(
    r"begin|end|version|prodid|uid|rev|n|fn|photo|logo|sound|key|x-ab(label|adr|uid|showas)|x-image\w*"
)
_ESCAPED = f"nN{string.punctuation}"


def full_name(person: Any) -> str:
    return " ".join(person[field] for field in ("first_name", "last_name") if person.get(field))


def contact_markdown(contact: Any) -> str:
    phone = contact["phone_number"]
    details = (
        f"- {words(f'telegram.vcard.{name}') if name in _LABELLED else name.removeprefix('x-')}: {value}"
        for name, value in _properties(contact.get("vcard") or "")
        if value and not (name == "tel" and _digits(phone).endswith(_digits(value)))
    )
    return "\n".join(
        [words("telegram.contact", name=full_name(contact), phone=phone), *dict.fromkeys(details)]
    )


def _digits(phone: str) -> str:
    return re.sub(r"\D", "", phone)


def _properties(vcard: str) -> Iterator[tuple[str, str]]:
    """Line by line, since `vobject.readOne` gives up the whole card for one value in the wrong charset."""
    from vobject.base import ParseError, getLogicalLines, parseLine
    from vobject.icalendar import stringToTextValues

    for line, _ in getLogicalLines(io.StringIO(vcard)):
        with suppress(ParseError):
            name, parameters, value, _ = parseLine(line)
            said = {word.lower() for parameter in parameters for word in parameter}
            if "quoted-printable" in said:
                value = decode(quopri.decodestring(value.encode(errors="replace")))
            if not _UNREAD.fullmatch(name.lower()) and not said & {"b", "base64"}:
                fields = (" ".join(field.split()) for field in stringToTextValues(value, ";", _ESCAPED))
                yield name.lower(), ", ".join(filter(None, fields))
