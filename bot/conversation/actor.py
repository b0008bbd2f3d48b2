"""Who acts, when, and under which IDs: all that it takes to propose a change or to make one."""

import datetime as dt
import uuid
from dataclasses import dataclass
from typing import Self

from bot.features.app import App
from storage.changes import Change, Operation, derived_id


@dataclass(frozen=True, kw_only=True)
class Actor:
    """By itself, an assistant or a background job acting for `user`. In a conversation it is a `Turn`."""

    app: App
    user: str
    uid: str
    """Stays the same when the act is handled again after a crash."""
    now: dt.datetime
    """When it was asked for, which after downtime is not the present."""

    @classmethod
    def unprompted(cls, app: App, user: str, name: str = "") -> Self:
        """Acting with no message from the user. The same `name` gives the same draft and change IDs."""
        uid = uuid.uuid5(uuid.NAMESPACE_URL, f"{app.settings.bot_id}/{user}/{name}") if name else uuid.uuid4()
        return cls(app=app, user=user, uid=str(uid), now=app.clock())

    @property
    def today(self) -> dt.date:
        return self.now.date()

    def new_id(self, purpose: str) -> str:
        """A UUID for a draft or a change: handling the act again yields it again, so nothing doubles."""
        return derived_id(f"{self.uid}/{purpose}")

    def change(self, *operations: Operation, subject: str = "", purpose: str = "change") -> Change:
        """This user's change. An act that makes several gives each its own `purpose`."""
        return Change(
            id=self.new_id(purpose), operations=operations, at=self.now, user=self.user, subject=subject
        )
