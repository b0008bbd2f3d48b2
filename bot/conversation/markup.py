"""An entry's markdown as Telegram HTML.

Most of what is shown was typed on a phone with no thought of markdown, so whatever could be either
syntax or the user's own characters (`2*3*4`, `__init__`, `a[0](x)`, `<b>`, `&amp;`) stays as typed.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from bot.features.find.display import BOXES, syntax_tree
from locales import plain

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode as Node

PHONE_COLUMNS = 32
"""Monospaced characters that fit a narrow screen. A wider table is shown row by row."""

_DEEPEST = 40
_RULE = Markup("──────────")
_STYLES = {"strong": "b", "em": "i", "s": "s"}

_MAY_BE_MARKDOWN = re.compile(r"[*_`~\[|\\]|^[ \t]*(?:[-+>#]|\d+[.)])", re.MULTILINE)
_WEB_ADDRESS = re.compile(r"(?:https?|tg)://[^/?#]", re.IGNORECASE)
_OTHER_TARGET = re.compile(r"(?:mailto|tel):|#|[^:]*(?:/|\.[a-z]\w{0,4}(?:#|$))", re.IGNORECASE)


def render_markdown(text: str) -> Markup:
    """Valid Telegram HTML of any length for any text, with its line breaks kept."""
    if not _MAY_BE_MARKDOWN.search(text):
        return escape(text.strip())
    tree = syntax_tree(_parser(), text)
    return (_blocks(tree.children, quoted=False) if tree else None) or escape(text.strip())


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:  # noqa: N802
            return bool(_WEB_ADDRESS.match(url) or _OTHER_TARGET.match(url))

    parser = Parser("commonmark", {"html": False, "maxNesting": _DEEPEST})
    parser.enable(["table", "strikethrough"])
    return parser.disable(["autolink", "code", "entity", "lheading", "reference", "text_join"])


def _blocks(nodes: Sequence["Node"], *, quoted: bool, gap: str = "\n\n") -> Markup:
    """Blocks that touch in the source touch on the screen, and a heading stays on top of its text."""
    pieces: list[str] = []
    for node in nodes:
        if pieces and (before := node.previous_sibling):
            touching = before.type == "heading" or _touch(before, node)
            pieces.append("\n" if touching and node.type != "heading" else gap)
        pieces.append(_block(node, quoted=quoted))
    return Markup().join(pieces).strip()


def _touch(before: "Node", after: "Node") -> bool:
    return bool(before.type == "paragraph" and before.map and after.map and before.map[1] == after.map[0])


def _block(node: "Node", *, quoted: bool) -> Markup:
    match node.type:
        case "heading":
            return _tagged("b", _inline(node.children))
        case "bullet_list" | "ordered_list":
            return Markup("\n").join(_item(item, quoted=quoted) for item in node.children)
        case "blockquote":
            inside = _blocks(node.children, quoted=True)
            return inside if quoted else _tagged("blockquote", inside)
        case "fence":
            return _fence(node)
        case "table":
            return _table(node)
        case "hr":
            return _RULE
    return _inline(node.children)


def _item(item: "Node", *, quoted: bool) -> Markup:
    text = _blocks(item.children, quoted=quoted, gap="\n")
    marker = "• " if item.markup in "-*" else f"{item.info}{item.markup} "
    if box := BOXES.get(text[:4]):
        marker, text = f"{marker.removeprefix('• ')}{box} ", text[4:]
    # Indenting would change the code in a block of code.
    return marker + (text if "<pre>" in text else text.replace("\n", "\n    "))


def _fence(node: "Node") -> Markup:
    code, label = node.content.rstrip("\n"), node.info.strip()
    if code.strip() and re.fullmatch(r"[\w+#-]{1,20}", label, re.ASCII):
        return Markup('<pre><code class="language-{}">{}</code></pre>').format(label, code)
    return _tagged("pre", escape(f"{label}\n{code}".strip("\n")))


def _table(node: "Node") -> Markup:
    rows = [
        [_inline(cell.children) for cell in row.children] for part in node.children for row in part.children
    ]
    cells = [[plain(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    has_links = any("<a " in cell for row in rows for cell in row)
    if sum(widths) + 2 * (len(widths) - 1) <= PHONE_COLUMNS and not has_links:
        lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
        return _tagged("pre", escape("\n".join(lines)))
    if len(rows) == 1:
        return Markup(" · ").join(rows[0])
    return Markup("\n\n").join(_record(cells[0], row) for row in rows[1:])


def _record(names: Sequence[str], row: Sequence[Markup]) -> Markup:
    labels = (Markup("<b>{}:</b> ").format(name) if name else Markup() for name in names)
    return Markup("\n").join(label + cell for label, cell in zip(labels, row, strict=True) if cell)


def _inline(nodes: Sequence["Node"]) -> Markup:
    return Markup().join(_span(node, nodes[at - 1] if at else None) for at, node in enumerate(nodes))


def _span(node: "Node", before: "Node | None") -> Markup:
    match node.type:
        case "text":
            return escape(node.content)
        case "text_special":
            # Two backslashes are far more often a network path than an escape.
            return escape(node.markup if node.content == "\\" else node.content)
        case "softbreak" | "hardbreak":
            return Markup("\n")
        case "code_inline":
            return _tagged("code", escape(node.content))
        case "link":
            return _link(str(node.attrs["href"]), _inline(node.children))
        case "image":
            return "🖼 " + _link(str(node.attrs["src"]), escape(node.content))
    inside = _inline(node.children)
    if node.type not in _STYLES:
        return inside
    return (
        node.markup + inside + node.markup
        if _typed(node, before, inside)
        else _tagged(_STYLES[node.type], inside)
    )


def _typed(style: "Node", before: "Node | None", inside: str) -> bool:
    """Whether the marks are part of a product or of a name in code, rather than emphasis."""
    if style.markup == "__":
        return inside.isidentifier()
    last = before.content[-1:] if before and before.type == "text" else ""
    return style.markup == "*" and (last.isalnum() or last == ")" or inside.startswith("."))


def _link(target: str, label: Markup) -> Markup:
    """Telegram can only open web addresses; of a link to a file in the repository, the label is left."""
    if _WEB_ADDRESS.match(target) and "<a " not in label:
        return Markup('<a href="{}">{}</a>').format(target, label or target)
    return label or escape(target.rpartition("/")[2])


def _tagged(tag: str, inside: Markup) -> Markup:
    return Markup("<{0}>{1}</{0}>").format(tag, inside) if inside.strip() else inside
