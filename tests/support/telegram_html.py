"""Telegram's HTML parse mode, as strict as the real one: what it would refuse raises ValueError."""

import html
import re

TAGS = {
    "a", "b", "blockquote", "code", "del", "em", "i", "ins", "pre", "s", "span", "strike", "strong",
    "tg-emoji", "tg-spoiler", "u",
}  # fmt: skip
MOST_ENTITIES = 100

_TAG = re.compile(r"""<(/?)([a-z-]+)((?:\s+[a-z-]+(?:=(?:"[^"]*"|'[^']*'|[\w.-]+))?)*)\s*>""", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);")


def units(text):
    return len(text.encode("utf-16-le")) // 2


def visible_text(source):
    pieces, open_tags, position, entities = [], [], 0, 0
    while (start := source.find("<", position)) >= 0:
        pieces.append(source[position:start])
        tag = _TAG.match(source, start)
        if not tag or tag[2].lower() not in TAGS:
            raise ValueError(f"unsupported start tag at byte offset {start}")
        if not tag[1]:
            _check_nesting(tag[2].lower(), open_tags)
            open_tags.append(tag[2].lower())
            entities += 1
        elif not open_tags or open_tags.pop() != tag[2].lower():
            raise ValueError(f"unmatched end tag at byte offset {start}")
        position = tag.end()
    if open_tags:
        raise ValueError(f"can't find end tag corresponding to start tag {open_tags[-1]}")
    # Telegram drops the extra entities in silence; refusing them makes a test notice.
    if entities > MOST_ENTITIES:
        raise ValueError("too many entities")
    pieces.append(source[position:])
    return "".join(_ENTITY.sub(lambda entity: html.unescape(entity[0]), piece) for piece in pieces)


def _check_nesting(tag, open_tags):
    inside_code = "code" in open_tags or ("pre" in open_tags and tag != "code")
    if inside_code or (tag in ("a", "blockquote") and tag in open_tags):
        raise ValueError(f"{tag} cannot be inside {open_tags[-1]}")
