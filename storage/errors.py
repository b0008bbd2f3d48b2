"""The one base exception."""

from markupsafe import Markup

from locales import plain, say


class MemoriaError(Exception):
    """A failure that a person can act on.

    It carries a catalog key and its values instead of a sentence; the edge (chat, command line or MCP)
    asks for its `markup` or its `words`.
    """

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.values = values

    @property
    def markup(self) -> Markup:
        return say(self.key, **self.values)

    @property
    def words(self) -> str:
        return plain(self.markup)
