"""Masking the secrets in the text that a change brings."""

from dataclasses import replace

from storage.changes import AddEntry, Change, EditEntry, Operation, PutFile
from storage.secrets import find_secrets, mask_secrets


def secret_kinds(*texts: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(secret.kind for text in texts for secret in find_secrets(text)))


def masked(change: Change) -> Change:
    return replace(change, operations=tuple(map(masked_operation, change.operations)))


def masked_operation(operation: Operation) -> Operation:
    match operation:
        case AddEntry(entry):
            return AddEntry(
                replace(
                    entry,
                    title=mask_secrets(entry.title),
                    summary=mask_secrets(entry.summary),
                    resolution=mask_secrets(entry.resolution),
                    body=mask_secrets(entry.body),
                )
            )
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
