"""Where the publisher stands. Marks change in the same transaction as the outbox, so the two always agree."""

from enum import StrEnum, auto

from storage.state.connections import Connections


class Mark(StrEnum):
    EPOCH = auto()
    """Tells this state.db from any that it replaced."""
    VERSION = auto()
    """Goes up whenever what a reader sees may have changed."""
    SWEPT = auto()
    """The version up to which the overlay has forgotten what an index would need to catch up."""
    CLONE = auto()
    """Tells the clone that the commits below are in from one made after it was deleted."""
    HEAD = auto()
    """The last commit built or taken in. The checked-out files, the branch and the index all follow it."""
    BASE = auto()
    """The last tip of the remote that `HEAD` was built on."""
    FILES = auto()
    """The commit that the checked-out files show."""
    CHECKED_OUT = auto()
    """Where the clone's own branch was left. Anywhere else, a person moved it."""
    SETTLED = auto()
    """The commit that the overlay was laid over."""
    REMOTE = auto()
    """The remote and branch that `BASE` was seen on."""
    BRANCH = auto()
    BRANCH_SETTING = auto()
    FOLDER = auto()
    FOLDER_SETTING = auto()
    FAILURE = auto()
    """Why the last round failed, if it did."""
    STUCK = auto()
    """Set while the users know that publishing is stuck: to the cause that they were told."""
    SYNCED_AT = auto()
    BEHIND = auto()
    """The clone was replaced while changes waited, and has not fetched since."""
    REFUSALS = auto()
    """See `storage.state.refusals`."""


class Marks:
    def __init__(self, database: Connections) -> None:
        self._database = database

    def __getitem__(self, name: Mark) -> str:
        return str(self._database.value("SELECT value FROM marks WHERE name = ?", name) or "")

    def all(self) -> dict[Mark, str]:
        """As of one moment."""
        values = dict(self._database.rows("SELECT name, value FROM marks"))
        return {name: str(values.get(name) or "") for name in Mark}

    def __setitem__(self, name: Mark, value: str) -> None:
        if self[name] != value:
            self._database.run("INSERT OR REPLACE INTO marks VALUES (?, ?)", name, value)

    @property
    def version(self) -> int:
        return int(self[Mark.VERSION] or 0)

    def next_version(self) -> int:
        """Call inside a transaction."""
        self[Mark.VERSION] = str(self.version + 1)
        return self.version
