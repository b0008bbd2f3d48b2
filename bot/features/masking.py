"""Finding and masking the secrets in the text that a change brings."""

from collections.abc import Callable
from dataclasses import replace

from storage.secrets import find_secrets, mask_secrets

from storage.changes import AddEntry, Change, EditEntry, Operation, PutFile

Rewrite = Callable[[str], str]


def secret_kinds(*texts: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(secret.kind for text in texts for secret in find_secrets(text)))


def masked(change: Change) -> Change:
    return replace(change, operations=tuple(_masked(operation) for operation in change.operations))


def _masked(operation: Operation) -> Operation:
    match operation:
        case AddEntry(entry):
            texts = {
                name: mask_secrets(getattr(entry, name))
                for name in ("title", "summary", "body", "resolution")
            }
            return AddEntry(replace(entry, **texts))  # type: ignore[arg-type]
        case EditEntry(fields=fields):
            return replace(
                operation,
                fields={name: mask_secrets(v) if isinstance(v, str) else v for name, v in fields.items()},
                replace=tuple((old, mask_secrets(new)) for old, new in operation.replace),
                append=tuple((section, mask_secrets(text)) for section, text in operation.append),
            )
        case PutFile(content=bytes(content)):
            try:
                return replace(operation, content=mask_secrets(content.decode()).encode())
            except UnicodeDecodeError:
                return operation
    return operation
