"""The one base exception."""


class MemoriaError(Exception):
    """A failure that a person can act on.

    It carries a catalog key and its values instead of a sentence; the edge (chat, command line or MCP)
    turns it into words with `locales.say(error.key, **error.values)`.
    """

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.values = values
