"""A home and its remote, as a release leaves them in the middle of several chats. See `record.py`."""

import asyncio
import io
import json
import tarfile
import tempfile
from pathlib import Path

from bot.features.material import Attachment, Media
from bot.features.pairing import Pairing

from bot.features.export import chosen_entries, write_export
from bot.language.intents import Export
from storage.state.inbox import Inbox
from tests.support.bot_api import TOKEN
from tests.support.chat import Chat
from tests.support.phone import OWNER_ID
from tests.support.remotes import BareRemote, Laptop

OWNER = str(OWNER_ID)
FILES = {name: name.encode() + bytes(range(256)) * 8 for name in ("planta.bin", "recibo.bin", "laudo.bin")}
"""Attached to a note that was sent, to one that was not, and to a card."""
NOTES = (
    "pagar o condomínio de março",
    "o painel da Vetra usa a porta 8080",
    "renovar o seguro do carro",
    "renovar o seguro da casa",
    "contrato da copiadora\n- [ ] pedir cotação\n- [ ] ligar para a loja",
)
# Each chat is a user of its own, so that each ends on another screen. A word in brackets is a tap.
CHATS = {
    "card": ["anota: o toldo ficou em 450 reais"],
    "receipt": ["anota: a diarista vem na terça", "[Confirmar]"],
    "list": ["busca seguro"],
    "update": ["fecha o do condomínio"],
    "deletion": ["apaga a nota da copiadora"],
    "which": ["fecha o do seguro"],
    "opened": ["abre a nota da copiadora"],
    "remark": ["o técnico do elevador vem na sexta"],
    "when": ["me lembra de ligar pro banco"],
    "reminder": ["me lembra amanhã às 9 de regar as plantas"],
    "reminders": [
        "me lembra amanhã às 9 de pagar a luz",
        "me lembra sexta às 9 de pagar a água",
        "meus lembretes",
    ],
    "recap": ["me manda um resumo toda sexta 17h"],
    "pin": ["lembre que eu sempre prefiro reunião de manhã", "[Confirmar]", "[Confirmar]"],
    "arrival": ["me lembra às 10h01 de tirar o bolo"],
    OWNER: [
        "cria o atalho /carro para busca seguro do carro",
        "[Confirmar]",
        "me lembra todo dia às 10h01 de tomar o remédio",
        "guarda o diário de hoje no git",
        "[Confirmar]",
    ],
    "aid": ["/aid_init", "/aid_start dev development", "/aid_end 4", "/aid_start qa qa"],
}


async def attach(chat, name, caption, user="7"):
    file = chat.settings.home / "spool" / name
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(FILES[name])
    attachment = Attachment(media=Media.DOCUMENT, name=name, size=len(FILES[name]), file=file)
    return await chat.send(caption, attachments=(attachment,), user=user)


async def clash(chat, laptop):
    """A note from another tool, changed on both sides, so that a change is parked."""
    path = laptop.add("2026-03-10-001", "Telhado da garagem", cliente="padaria")
    await chat.memory.sync()
    await chat.send("marca 2026-03-10-001 como resolvido", user="conflict")
    laptop.edit(path, "status: aberto", "status: arquivado")
    await chat.tap("Confirmar", user="conflict")
    await chat.memory.sync()
    return await chat.mail("conflict")


async def leave_unhandled(chat, text):
    sender = {"id": OWNER_ID, "is_bot": False, "first_name": "Ana"}
    message = {"message_id": 900, "date": int(chat.clock().timestamp()), "text": text, "from": sender}
    update = {"update_id": 900, "message": message | {"chat": {"id": OWNER_ID, "type": "private"}}}
    await Inbox(chat.app.state, chat.clock, chat.settings.bot_id).add([("", update)])


async def exported(chat):
    export, target = Export(format="json"), io.BytesIO()
    await write_export(chat.memory, export, await chosen_entries(chat.memory, export), target)
    return target.getvalue()


async def live(folder, laptop_folder):
    remote, screens = BareRemote(folder / "remote.git"), {}
    async with Chat(folder / "home", remote=remote.url, token=TOKEN) as chat:
        pairing = Pairing(chat.app)
        await pairing.claim(OWNER, await pairing.offer())
        for note in NOTES:
            await chat.save(note)
        await attach(chat, "planta.bin", "planta do apartamento")
        await chat.tap("Confirmar")
        screens["conflict"] = await clash(chat, Laptop(remote, laptop_folder))
        screens["file"] = await attach(chat, "laudo.bin", "laudo do engenheiro", "file")
        for user, lines in CHATS.items():
            for line in lines:
                is_tap = line.startswith("[")
                screens[user] = await (
                    chat.tap(line[1:-1], user=user) if is_tap else chat.send(line, user=user)
                )
        chat.clock.advance(minutes=1)
        screens["arrival"] = await chat.mail("arrival")
        await chat.mail(OWNER)
        await chat.mail(OWNER)
        await chat.memory.sync()
        with remote.down():
            await chat.save("esta nota ainda não foi enviada")
            await chat.memory.drain(5)
            await attach(chat, "recibo.bin", "recibo do pedreiro")
            await chat.tap("Confirmar")
        await leave_unhandled(chat, "anota: chegou antes de o bot parar")
        (folder / "export.json").write_bytes(await exported(chat))
    buttons = {user: {button.label: button.data for button in seen.buttons} for user, seen in screens.items()}
    (folder / "written_in.txt").write_text(str(folder), "utf-8")
    (folder / "buttons.json").write_text(json.dumps(buttons), "utf-8")


def write_home(path):
    with tempfile.TemporaryDirectory() as scratch, tempfile.TemporaryDirectory() as elsewhere:
        asyncio.run(live(Path(scratch), Path(elsewhere) / "laptop"))
        with tarfile.open(path, "w:xz") as archive:
            for part in sorted(Path(scratch).iterdir()):
                archive.add(part, part.name)
