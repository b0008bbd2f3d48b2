"""Things to import, as their programs write them."""

import json
import uuid
import zipfile

from bot.features.importing import make_plan


def folder(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def archive(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as target:
        for name, content in files.items():
            target.writestr(name, content)
    return path


def saved_messages(*messages):
    plain = {"type": "message", "date": "2024-05-06T07:08:09", "text": ""}
    numbered = [{"id": number, **plain, **fields} for number, fields in enumerate(messages, 1)]
    return json.dumps({"type": "saved_messages", "id": 7, "messages": numbered})


async def bring(chat, path, **options):
    """Import `path`. Gives the plan, and the memory's entries by title."""
    plan = await make_plan(chat.app, path, path.name, **options)
    if plan.operations:
        await chat.memory.submit(plan.change(str(uuid.uuid4()), "7", chat.clock()))
    return plan, {entry.title: entry for entry in await chat.index.listing()}


def causes(plan):
    return {skip.name: skip.cause for skip in plan.skipped}
