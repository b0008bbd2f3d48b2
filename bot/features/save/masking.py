"""Masking the secrets in the text that a change brings."""

import json
import re
from dataclasses import replace

from storage.changes import AddEntry, Change, EditEntry, Operation, PutFile
from storage.entries import ATTACHMENTS_FOLDER
from storage.secrets import mask_secrets
from storage.sync.screening import is_text
from storage.text import decode

_JSON_STRING = re.compile(r'"(?>(?:[^"\\]++|\\.)*)"')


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
                lines=tuple(replace(line, new=mask_secrets(line.new)) for line in operation.lines),
            )
        case PutFile(path, content) if content and is_text(path, content):
            # A record has to stay valid JSON, so each of its strings is masked on its own.
            is_record = path.endswith(".json") and not path.startswith(ATTACHMENTS_FOLDER)
            text = decode(bytes(content))
            hidden = _JSON_STRING.sub(_masked_string, text) if is_record else mask_secrets(text)
            return operation if hidden == text else replace(operation, content=hidden.encode())
    return operation


def _masked_string(literal: re.Match[str]) -> str:
    return json.dumps(mask_secrets(json.loads(literal[0])), ensure_ascii=False)
