"""What the chat and the PDF share in showing an entry's markdown to its reader."""

import re
from typing import TYPE_CHECKING

from locales import formats, phrases
from storage import spellings
from storage.markdown.checkboxes import Task, tasks, with_field
from storage.text import in_a_row

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

BOXES = {"[ ] ": "☐", "[x] ": "☑", "[X] ": "☑"}

_LABEL = re.compile(r"^((?:- )?\*\*)(\w+)(:\*\*)", re.MULTILINE)


def syntax_tree(parser: "MarkdownIt", text: str) -> "SyntaxTreeNode | None":
    """None for text nested past the parser's limit, of which it would silently drop the rest."""
    from markdown_it.tree import SyntaxTreeNode

    tokens = parser.parse(text)
    inline = [child for token in tokens for child in token.children or ()]
    if any(token.level >= parser.options["maxNesting"] - 1 for token in (*tokens, *inline)):
        return None
    return SyntaxTreeNode(tokens)


def translated(heading: str, text: str) -> tuple[str, str]:
    """A section with the file's fixed heading and labels, which are in English, in Portuguese."""
    names = phrases("headings")
    text = _LABEL.sub(lambda label: label[1] + names.get(label[2], label[2]) + label[3], text)
    for box in tasks(text):
        if box.field("owner") or box.field("due"):
            text = text.replace(box.line, _in_words(box), 1)
    return names.get(heading, heading), text


def _in_words(box: Task) -> str:
    """Its line, with the owner and the date as people write them."""
    due = spellings.date(box.field("due"))
    line = with_field(box.line, "owner", "")
    facts = (
        with_field(line, "due", "") if due else line,
        box.field("owner"),
        formats.day(due) if due else "",
    )
    return in_a_row(*facts)
