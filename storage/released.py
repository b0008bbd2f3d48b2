"""Names that a release offered, and where they live now. Nothing in the product uses them."""

import functools
import importlib
import inspect
import pkgutil
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from operator import attrgetter
from types import ModuleType
from typing import Any

MOVED: Mapping[str, Sequence[str]] = {
    "bot.channels.telegram.conversation": ["bot.channels.telegram.conversation"],
    "bot.channels.telegram.courier": ["bot.channels.telegram.sending"],
    "bot.channels.telegram.postman": ["bot.channels.telegram.mail"],
    "bot.channels.telegram.shift": ["bot.channels.telegram.running"],
    "bot.channels.telegram.switchboard": ["bot.channels.telegram.routing"],
    "bot.cli.footprint": ["bot.released.footprint"],
    "bot.dialogs.buttons": ["bot.conversation.buttons", "bot.released.screens"],
    "bot.dialogs.dispatch": ["bot.conversation.dispatch", "bot.conversation.reading"],
    "bot.dialogs.messages": ["bot.conversation.messages"],
    "bot.dialogs.outside": ["bot.dialogs.assistants.writes"],
    "bot.dialogs.proposals": ["bot.conversation.proposals", "bot.released.proposals"],
    "bot.dialogs.routes": ["bot.conversation.routes", "bot.released.interceptors"],
    "bot.dialogs.turn": ["bot.conversation.turn"],
    "bot.dialogs.wording": ["bot.conversation.wording"],
    "bot.features.aid.analysis": ["bot.released.aid"],
    "bot.features.aid.cues": ["bot.features.aid.opinions"],
    "bot.features.categories": ["bot.features.edit.categories"],
    "bot.features.chart": ["bot.features.stats.chart"],
    "bot.features.consolidation.outside": ["bot.features.consolidation.assistants"],
    "bot.features.daily_log": ["bot.features.daily_log.diary"],
    "bot.features.display": ["bot.features.find.display"],
    "bot.features.extraction": ["bot.features.daily_log.extraction"],
    "bot.features.filing": ["bot.features.save.filing"],
    "bot.features.importing": ["bot.released.importing"],
    "bot.features.importing.found": ["bot.released.importing"],
    "bot.features.importing.json_files": ["bot.released.importing"],
    "bot.features.importing.numbering": ["bot.released.importing"],
    "bot.features.importing.plan": ["bot.released.importing"],
    "bot.features.importing.source": ["bot.features.importing.archives"],
    "bot.features.importing.telegram": ["bot.features.importing.readers.telegram", "bot.released.importing"],
    "bot.features.importing.vault": ["bot.released.importing"],
    "bot.features.layers.cues": ["bot.features.layers.markers"],
    "bot.features.masking": ["bot.features.save.masking"],
    "bot.features.material": ["bot.features.save.material"],
    "bot.features.notes": ["bot.features.save.notes"],
    "bot.features.owner": ["bot.features.users.owner"],
    "bot.features.pairing": ["bot.features.users.pairing"],
    "bot.features.pitfalls": ["bot.features.save.pitfalls"],
    "bot.features.preferences": ["bot.features.users.preferences"],
    "bot.features.recap": ["bot.features.find.recap"],
    "bot.features.reminders": ["bot.features.remind.reminders"],
    "bot.features.search": ["bot.features.find.search"],
    "bot.features.stats": ["bot.features.stats.figures"],
    "bot.features.suggestions": ["bot.features.save.suggestions"],
    "bot.features.timetable": ["bot.features.remind.timetable"],
    "bot.features.timing": ["bot.features.remind.timing"],
    "bot.features.turns": ["bot.features.save.turns", "bot.released.earlier_words"],
    "bot.features.updates": ["bot.features.edit.updates"],
    "bot.language.asides": ["bot.language.grammar.phrasing", "bot.language.remind.orders"],
    "bot.language.cues": ["bot.language.save.hints", "bot.released.earlier_words"],
    "bot.language.dates": ["bot.language.times.dates"],
    "bot.language.embedded": ["bot.language.remind.embedded"],
    "bot.language.fields": ["bot.language.edit.fields"],
    "bot.language.guesser": ["bot.released.guesses"],
    "bot.language.leftovers": ["bot.language.times.unread"],
    "bot.language.lookups": ["bot.language.find.lookups"],
    "bot.language.pauses": ["bot.language.times.pauses"],
    "bot.language.periods": ["bot.language.times.periods"],
    "bot.language.recurrence": ["bot.language.times.recurrence"],
    "bot.language.reminders": ["bot.language.remind.reminders"],
    "bot.language.series": ["bot.language.times.series"],
    "bot.language.slots": ["bot.language.parsing.slots"],
    "bot.language.suggest.cues": ["bot.language.suggest.pattern_phrases"],
    "bot.language.swaps": ["bot.released.guesses"],
    "bot.language.targets": ["bot.language.find.targets"],
    "bot.language.when": ["bot.language.times.when"],
    "storage.markdown.body": ["storage.markdown.checkboxes"],
    "storage.state.ledger": ["storage.state.sync_tables"],
    "storage.sync.desk": ["storage.sync.submissions"],
    "storage.sync.site": ["storage.sync.local_copy"],
}
"""Each old module has the public names of these, besides its own if it still exists. The later one counts."""

RENAMED: Mapping[str, str] = {
    "Courier": "ReplySender",
    "Desk": "Submissions",
    "Ledger": "SyncTables",
    "Line": "Services",
    "Postman": "MailDelivery",
    "Shift": "RunningBot",
    "Site": "LocalCopy",
    "Switchboard": "Router",
    "parse_aside": "parse_order",
}
"""Classes and functions that have another name in the module that they moved to."""

MEMBERS: Mapping[str, str] = {
    "courier": "sender",
    "ledger": "tables",
    "line": "services",
    "site": "local",
    "stop_postmen": "stop_deliveries",
}
"""Arguments, attributes and methods that have another name, in the modules of `_WITH_RENAMED_MEMBERS`."""
_WITH_RENAMED_MEMBERS = (
    "bot.channels.telegram.conversation",
    "bot.channels.telegram.mail",
    "bot.channels.telegram.routing",
    "storage.memory",
    "storage.sync.",
)

RETIRED_METHODS: Mapping[str, Mapping[str, str]] = {
    "bot.features.aid.choices": dict.fromkeys(("Phase.label", "WorkRole.label"), "bot.released.aid:label"),
    "storage.memory": {f"Memory.{name}": f"bot.released.memory:{name}" for name in ("config", "revision")},
    "storage.state.facts": {f"Facts.{name}": f"bot.released.facts:{name}" for name in ("put", "get", "drop")},
    "storage.state.screens": {
        f"Screens.{name}": f"bot.released.screens:{name}" for name in ("last_list", "last_subject")
    },
}
"""Methods that a module's classes no longer have, and the functions that stand in for them."""
_STATE = "storage.state.database"


class _RetiredMethod:
    """Looked up when it is used, since its module imports the class that it belongs to."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __get__(self, instance: object, owner: type) -> object:
        return pkgutil.resolve_name(self._path).__get__(instance, owner)


def _names_of(old_module: str) -> dict[str, object]:
    sources = map(importlib.import_module, MOVED[old_module])
    names = {name: value for source in sources for name, value in vars(source).items() if name[0] != "_"}
    return names | {old: names[new] for old, new in RENAMED.items() if new in names}


def _forward_missing_names(module: ModuleType) -> None:
    def old_name(name: str) -> object:
        inner = (found.name for found in pkgutil.iter_modules(vars(module).get("__path__", ())))
        if name[0] == "_" or name in inner or name not in (names := _names_of(module.__name__)):
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        return names[name]

    vars(module)["__getattr__"] = old_name


def _with_old_keywords(function: Callable[..., Any]) -> Callable[..., Any]:
    signature = inspect.signature(function)
    old_names = {new: old for old, new in MEMBERS.items() if new in signature.parameters}
    if not old_names or inspect.iscoroutinefunction(function):
        return function

    @functools.wraps(function)
    def forward(*arguments: object, **keywords: object) -> object:
        return function(*arguments, **{MEMBERS.get(name, name): value for name, value in keywords.items()})

    parameters = [each.replace(name=old_names.get(name, name)) for name, each in signature.parameters.items()]
    vars(forward)["__signature__"] = signature.replace(parameters=parameters)
    return forward


def _forward_members(module: ModuleType) -> None:
    for name, value in list(vars(module).items()):
        if name[0] == "_" or getattr(value, "__module__", "") != module.__name__:
            continue
        if inspect.isfunction(value):
            setattr(module, name, _with_old_keywords(value))
        elif inspect.isclass(value) and inspect.isfunction(init := vars(value).get("__init__")):
            setattr(value, "__init__", _with_old_keywords(init))  # noqa: B010
            for old, new in MEMBERS.items():
                if hasattr(value, new) or new in init.__code__.co_names:
                    setattr(value, old, getattr(value, new, None) or property(attrgetter(new)))


def _ignore_the_direct_connection(module: ModuleType) -> None:
    init = module.Database.__init__

    def forward(self: object, connection: object, path: object, direct: object = None, **new: object) -> None:
        init(self, connection, path, **new)

    module.Database.__init__ = forward


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        if self.name in MOVED:
            _forward_missing_names(module)
        if self.name.startswith(_WITH_RENAMED_MEMBERS):
            _forward_members(module)
        for method, path in RETIRED_METHODS.get(self.name, {}).items():
            owner, name = method.split(".")
            setattr(getattr(module, owner), name, _RetiredMethod(path))
        if self.name == _STATE:
            _ignore_the_direct_connection(module)


class _OldPaths(MetaPathFinder, Loader):
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name not in (*MOVED, *RETIRED_METHODS, _STATE) and not name.startswith(_WITH_RENAMED_MEMBERS):
            return None
        if (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
            return spec
        return ModuleSpec(name, self) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(_names_of(module.__name__))


def install() -> None:
    # First, or the stale bytecode or leftover folder of an old module could answer instead.
    sys.meta_path.insert(0, _OldPaths())
