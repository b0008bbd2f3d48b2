"""`Memory.read_config` and `read_revision` as properties, which block on state.db."""

from operator import attrgetter

config = property(attrgetter("_local.config"))
revision = property(attrgetter("_local.marks.version"))
