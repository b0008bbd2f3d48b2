"""The bot as a host runs it: from the Procfile, on a disk that is wiped, with a private remote."""

import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.git_host import GitHost
from tests.support.process import MEMORIA, BotProcess

PROCFILE = Path(__file__).parents[2] / "Procfile"
HONCHO = (sys.executable, "-m", "honcho", "--procfile", str(PROCFILE), "start", "worker")
TOKEN = "s3gr3do-do-token"


@pytest.fixture
async def host(remote, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    async with GitHost(remote, TOKEN) as host:
        yield host


@pytest.fixture
async def dyno(api, host, tmp_path, monkeypatch):
    """The runner gives its worker a session of its own, so it is stopped and never killed."""
    monkeypatch.setenv("PATH", str(Path(MEMORIA).parent), prepend=":")
    variables = {"MEMORIA_REMOTE": host.url("bot", TOKEN), "MEMORIA_ALLOWED_USERS": ""}
    dyno = BotProcess(api, tmp_path / "dyno", command=HONCHO, **variables)
    await dyno.start()
    yield dyno
    if dyno.process.returncode is None:
        await dyno.stop()


async def all_that_it_shows(bot, phone):
    """The logs, the chat, the doctor's report and every file in the home."""
    doctor = await asyncio.to_thread(
        subprocess.run, [MEMORIA, "doctor"], env=bot.environment, capture_output=True, text=True
    )
    files = [file.read_text("latin-1") for file in bot.home.rglob("*") if file.is_file()]
    chat = [str(call.parameters) for call in phone.api.calls]
    return "\n".join([bot.stdout, bot.stderr, doctor.stdout, doctor.stderr, *chat, *files]), doctor


async def test_the_procfile_worker_comes_back_whole_on_an_empty_disk(dyno, phone, remote):
    await phone.say(f"/start {await dyno.pairing_code()}")
    await phone.say("anota: a vaga da garagem é a 42", expect="Vou registrar")
    await phone.say("sim", expect="Registrado")
    phone.send("me lembra amanhã às 9h de pagar o boleto")
    await phone.api.until(lambda: any("boleto" in text and "enviado" in text for text in phone.texts))

    await dyno.stop()
    shutil.rmtree(dyno.home)
    phone.unread.clear()
    await dyno.start()

    assert "a vaga da garagem é a 42" in (await phone.say("já falamos sobre garagem?")).text
    assert "pagar o boleto" in (await phone.say("meus lembretes")).text
    assert dyno.stdout.count("/start") == 1
    assert len(remote.entries()) == 1


async def test_a_token_that_is_revoked_is_reported_and_never_shown(api, host, phone, tmp_path):
    async with BotProcess(api, tmp_path / "bot", MEMORIA_REMOTE=host.url("bot", TOKEN)) as bot:
        await phone.say("anota: vaga 42")
        await phone.say("sim", expect="enviado")
        host.token = "another"
        await phone.say("anota: o portão fecha às dez", expect="Vou registrar")
        await phone.say("sim", expect="credenciais")
        await phone.say("status do sync", expect=host.address)

        shown, doctor = await all_that_it_shows(bot, phone)

    assert doctor.returncode != 0 and "credenciais" in doctor.stdout
    assert TOKEN not in shown and api.token.partition(":")[2] not in shown
