"""Markdown set on PDF pages. HTML stays text, and no address in a note is ever fetched."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import resources
from typing import cast

from fpdf import FPDF
from fpdf.fonts import TTFFont
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node
from more_itertools import sliced
from PIL.Image import Image

from bot.features.find.display import BOXES, syntax_tree
from templates import snippet

Colour = tuple[int, int, int]

BLACK, GREY, BLUE = (25, 25, 25), (105, 105, 105), (20, 80, 160)

_A5 = (148, 210)
_FONT = "source"
_FONT_FILES = {"": "Regular", "B": "Bold", "I": "It", "BI": "BoldIt"}
_SIZE, _LINE, _INDENT, _MARGIN = 10.5, 5.0, 5.0, 13.0
_DEEPEST = 20
_NARROWEST = 60
_PIECE = 2000
_STYLES = {"strong": "B", "em": "I"}
_DECORATIONS = ("So", "Sk", "Mn", "Me", "Cf", "Cc", "Cs", "Cn")
_BEYOND_ASCII = re.compile(r"[^\n -~]")
_PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": _DEEPEST}).enable("table")
_PARSER.disable(["lheading", "reference", "entity"])


class Typesetter(FPDF):
    def __init__(self) -> None:
        super().__init__(format=_A5)
        for style, name in _FONT_FILES.items():
            font = resources.files("font_source_sans_pro") / "files" / f"SourceSansPro-{name}.ttf"
            self.add_font(_FONT, style, str(font))
        self._glyphs = cast(TTFFont, self.fonts[_FONT]).cmap
        self.set_lang("pt-BR")
        self.set_margins(_MARGIN, _MARGIN)
        self.set_auto_page_break(True, 17)
        self.set_image_filter("DCTDecode")
        self.set_draw_color(205)
        self.set_fill_color(243)
        self.c_margin = 0
        self.add_page()

    def footer(self) -> None:
        self._pen(8, "", GREY)
        self.text(_MARGIN, self.h - 9, snippet("export.pdf.footer", page=self.page_no()))

    def printable(self, text: str) -> str:
        """`text` in the font's characters: emoji are dropped, and a letter that it lacks becomes `?`."""
        composed = unicodedata.normalize("NFC", text)
        return _BEYOND_ASCII.sub(lambda match: self._stand_in(match[0]), composed)

    def _stand_in(self, character: str) -> str:
        if ord(character) in self._glyphs and character.isprintable():
            return character
        if character.isspace():
            return " "
        return "" if unicodedata.category(character) in _DECORATIONS else "?"

    def keep_room(self, height: float) -> None:
        if self.will_page_break(height):
            self.add_page()

    def rule(self) -> None:
        if self.y > self.t_margin:
            self.line(self.l_margin, self.y + 3, self.w - self.r_margin, self.y + 3)
            self.ln(6)

    def line_of(self, text: str, *, size: float = _SIZE, style: str = "", colour: Colour = BLACK) -> None:
        self._pen(size, style, colour)
        self._flow(self.printable(text).strip(), size * 0.46)
        self.ln(size * 0.46)

    def heading(self, text: str, level: int) -> None:
        self.keep_room(4 * _LINE)
        self.ln(1)
        self.line_of(
            text, size=11.5 if level <= 2 else _SIZE, style="B", colour=BLUE if level <= 2 else BLACK
        )

    def picture(self, picture: Image) -> None:
        scale = min(self.epw / picture.width, 80 / picture.height, 0.25)
        self.image(picture, w=picture.width * scale, h=picture.height * scale)
        self.ln(2)

    def markdown(self, text: str) -> None:
        if tree := syntax_tree(_PARSER, text):
            self._blocks(tree.children, gap=1.5)
        else:
            self.line_of(text)

    def _pen(self, size: float, style: str, colour: Colour) -> None:
        self.set_font(_FONT, style, size)
        self.set_text_color(*colour)

    def _flow(self, text: str, height: float = _LINE, link: str = "") -> None:
        for piece in sliced(self.printable(text), _PIECE):
            self.write(height, piece, link)

    @contextmanager
    def _indented(self, by: float = _INDENT) -> Iterator[None]:
        margin = self.l_margin
        self.set_left_margin(margin + by * (self.epw > _NARROWEST))
        self.set_x(self.l_margin)
        yield
        self.set_left_margin(margin)
        self.set_x(margin)

    def _blocks(self, nodes: Sequence[Node], gap: float = 0, style: str = "") -> None:
        for node in nodes:
            self._block(node, style)
            if gap and node.type != "heading":
                self.ln(gap)

    def _block(self, node: Node, style: str) -> None:
        match node.type:
            case "heading":
                self.heading(_plain(node), int(node.tag[1]))
            case "bullet_list" | "ordered_list":
                for item in node.children:
                    self._item(item, style)
            case "blockquote":
                with self._indented():
                    self._blocks(node.children, style="I")
            case "fence" | "code_block":
                self._code(node.content.rstrip("\n"))
            case "table":
                self._table(
                    [[_plain(cell) for cell in row.children] for row in node.walk() if row.type == "tr"]
                )
            case "hr":
                self.ln(2)
            case _:
                self._inline(node, style)
                self.ln(_LINE)

    def _item(self, item: Node, style: str) -> None:
        marker = f"{item.info}{item.markup}" if item.info else "•"
        first = next((node.token for node in item.walk() if node.type == "text" and node.content), None)
        if first and (box := BOXES.get(first.content[:4])):
            marker, first.content = box, first.content[4:]
        self.keep_room(_LINE)
        self._pen(_SIZE, "", BLACK)
        self.cell(h=_LINE, text=marker)
        with self._indented(max(_INDENT, self.get_string_width(marker) + 1)):
            self._blocks(item.children, style=style)
            if not item.children:
                self.ln(_LINE)

    def _code(self, code: str) -> None:
        code = self.printable(code.expandtabs(4))
        self._pen(8.5, "", BLACK)
        if max(code, default="") <= "\xff":
            self.set_font("courier", "", 8)
        self.multi_cell(0, 4, code, fill=True, align="L", new_x="LMARGIN", new_y="NEXT")

    def _table(self, rows: list[list[str]]) -> None:
        """A grid when it fits the page; otherwise each row as labelled lines."""
        if len(rows[0]) <= 4 and all(len(cell) <= 200 for row in rows for cell in row):
            self._pen(9, "", BLACK)
            cells = [[self.printable(cell) for cell in row] for row in rows]
            with self.table(cells, line_height=4.2, text_align="LEFT", align="LEFT", padding=1):
                return
        for row in rows[1:] or [[""] * len(rows[0])]:
            for name, cell in zip(rows[0], row, strict=True):
                self._pen(_SIZE, "B", BLACK)
                self._flow(name and f"{name}: ")
                self.line_of(cell)
            self.ln(1.5)

    def _inline(self, node: Node, style: str, link: str = "") -> None:
        if node.type in _STYLES and _is_inside_a_word(node):
            self._flow(f"{node.markup}{_plain(node)}{node.markup}", link=link)
            return
        style += _STYLES.get(node.type, "")
        if node.type == "link" and str(node.attrs["href"]).startswith(("http://", "https://")):
            link = str(node.attrs["href"])
        for child in node.children:
            self._inline(child, style, link)
        if not node.children and node.token:
            self._pen(_SIZE, "".join(sorted(set(style))), BLUE if link else BLACK)
            self._flow("\n" if node.type.endswith("break") else node.content, link=link)


def _is_inside_a_word(emphasis: Node) -> bool:
    """The stars of `2*3*4` are the user's own characters."""
    before = emphasis.previous_sibling
    return bool(before and before.type == "text" and before.content[-1:].isalnum())


def _plain(node: Node) -> str:
    return "".join(part.content for part in node.walk() if part.type in ("text", "code_inline"))
