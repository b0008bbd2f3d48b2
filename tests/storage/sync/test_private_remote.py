import os

import pytest

from storage.errors import MemoriaError
from storage.memory import check_remote
from storage.repository.address import Address
from tests.support.git_host import GitHost

TOKEN = "s3gr3do/do-token"
KEY = "-----BEGIN OPENSSH PRIVATE KEY-----\\nnot-a-real-key\\n-----END OPENSSH PRIVATE KEY-----"


@pytest.fixture
async def host(remote, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    async with GitHost(remote, TOKEN) as server:
        yield server.address


def on_disk(home):
    return b"".join(file.read_bytes() for file in home.path.rglob("*") if file.is_file())


async def test_a_token_opens_the_remote_and_is_written_nowhere(new_home, remote, host):
    home = await new_home(f"http://bot:{TOKEN.replace('/', '%2F')}@{host}/remote.git")
    await home.save("Privada")
    status = await home.sync()

    assert len(remote.entries()) == 1
    assert status.remote == f"http://{host}/remote.git"
    assert b"s3gr3do" not in on_disk(home)


@pytest.mark.parametrize("credentials", ["bot:t0ken-errado@", "t0ken-errado@", ""])
async def test_refused_credentials_are_named_but_never_shown(new_home, host, caplog, credentials):
    home = await new_home(f"http://{credentials}{host}/remote.git")
    await home.save("Privada")
    with pytest.raises(MemoriaError, match=r"git\.credentials") as refusal:
        await home.sync()

    told = f"{refusal.value!r} {await home.memory.events()} {await home.memory.status()} {caplog.text}"
    assert "Stuck" in told and "t0ken" not in told
    assert b"t0ken" not in on_disk(home)


async def test_a_deploy_key_is_handed_to_an_ssh_that_never_asks(new_home, remote, tmp_path, monkeypatch):
    ssh = tmp_path / "bin" / "ssh"
    ssh.parent.mkdir()
    ssh.write_text(f'#!/bin/sh\necho "$@" > "{tmp_path}/asked"\nfor last; do :; done\nexec sh -c "$last"\n')
    ssh.chmod(0o755)
    monkeypatch.setenv("PATH", f"{ssh.parent}{os.pathsep}{os.environ['PATH']}")
    home = await new_home(f"git@127.0.0.1:{remote.url}", ssh_key=KEY)
    await home.save("Privada")
    await home.sync()

    key, asked = home.path / "deploy_key", (tmp_path / "asked").read_text()
    assert len(remote.entries()) == 1
    assert "BatchMode=yes" in asked and f"-i {key}" in asked
    assert (key.stat().st_mode & 0o777, key.read_text().splitlines()[1]) == (0o600, "not-a-real-key")


@pytest.mark.parametrize(
    ("given", "url", "password"),
    [
        ("https://eu:p@ss/w0rd@example.com/a.git", "https://example.com/a.git", "p@ss/w0rd"),
        ("https://eu:senha@example.com/@grupo/a.git", "https://example.com/@grupo/a.git", "senha"),
        ("https://example.com/@grupo/a.git", "https://example.com/@grupo/a.git", ""),
        ("https://example.com:8443/@grupo/a.git", "https://example.com:8443/@grupo/a.git", ""),
        ("git@example.com:a/b.git", "git@example.com:a/b.git", ""),
    ],
)
def test_credentials_are_split_from_the_address(given, url, password):
    address = Address.parse(given)
    assert (address.url, address.password) == (url, password)


def test_a_remote_can_be_checked_without_changing_anything(remote, tmp_path):
    assert check_remote(remote.url) == "main"
    with pytest.raises(MemoriaError, match=r"git\.not_found"):
        check_remote(str(tmp_path / "typo.git"))
    assert [path.name for path in tmp_path.iterdir()] == ["remote.git"]
