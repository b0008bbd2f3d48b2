import asyncio
import os
import shutil
import sqlite3
import time
from contextlib import asynccontextmanager, closing, suppress

import pytest

from storage.changes import AddEntry
from storage.errors import MemoriaError
from storage.memory import Delivery
from storage.repository import remote as transport
from storage.repository.files import Files
from storage.repository.objects import blob_name
from storage.state import outbox
from storage.state.events import Recovered, Rewritten, StateRescued, Stuck
from storage.state.sync_tables import SyncTables
from storage.sync import publisher
from storage.sync.checkout import Checkout
from storage.sync.history import History
from storage.sync.mirror import Mirror
from storage.sync.replay import Replay
from storage.sync.submissions import Submissions
from tests.support.remotes import BareRemote, Laptop


@asynccontextmanager
async def running(home):
    task = asyncio.create_task(home.memory.run())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def until(condition):
    async with asyncio.timeout(20):
        while not await condition():
            await asyncio.sleep(0.02)


async def test_a_remote_that_is_down_at_the_first_start_does_not_stop_capture(new_home, laptop, remote):
    laptop.add("2026-03-18-001")
    with remote.down():
        home = await new_home(remote.url)
        await home.save("Seguro do carro")
        with pytest.raises(MemoriaError, match=r"git\.not_found"):
            await home.sync()
        assert not await home.memory.refresh()
        assert len(await home.memory.index.search("seguro")) == 1
        status = await home.memory.status()
        assert (status.waiting, status.failure.key) == (1, "git.not_found")

    assert (await home.sync()).failure is None
    assert await home.ids() == {"Nota do laptop": "2026-03-18-001", "Seguro do carro": "2026-03-18-002"}


async def test_an_outage_is_told_once_and_so_is_its_end(home, remote, monkeypatch):
    monkeypatch.setattr(publisher, "RETRY_SECONDS", (0.02, 0.04, 0.08, 0.16))
    monkeypatch.setattr(publisher, "IDLE_SECONDS", 0.1)
    await home.start()
    with remote.down():
        async with running(home):
            await home.save("Uma")
            await until(lambda: home.news(Stuck))
        await home.start()
        async with running(home):
            await home.save("Outra")
            await asyncio.sleep(0.5)
    async with running(home):
        await until(lambda: home.news(Recovered))

    assert (len(await home.news(Stuck)), len(await home.news(Recovered)), len(remote.entries())) == (1, 1, 2)


async def test_a_short_outage_is_not_news(home, remote):
    await home.save("Uma")
    with remote.down(), pytest.raises(MemoriaError):
        await home.sync()
    await home.sync()
    assert await home.news(Stuck | Recovered) == []


async def test_a_hook_that_rejects_is_quoted_at_once(home, remote):
    remote.hook("pre-receive", "echo 'ramo protegido' >&2; exit 1")
    await home.save("Uma")
    await home.memory.drain(20)

    [stuck] = await home.news(Stuck)
    assert (stuck.cause.key, stuck.cause.values["detail"]) == ("git.refused", "ramo protegido")
    remote.hook("pre-receive")
    await home.memory.drain(20)
    assert len(remote.entries()) == 1


@pytest.mark.parametrize("someone_pushed_since", [False, True])
async def test_a_push_whose_reply_is_lost_is_not_repeated(
    home, laptop, remote, monkeypatch, someone_pushed_since
):
    change = await home.do(AddEntry(home.note("Uma")))
    with monkeypatch.context() as patch:
        patch.setattr(transport, "PATIENCE_SECONDS", 1.0)
        remote.hook("post-receive", "sleep 30")
        with pytest.raises(MemoriaError, match=r"git\.silent"):
            await home.sync()
    remote.hook("post-receive")
    assert len(remote.entries()) == 1
    if someone_pushed_since:
        laptop.push({"README.md": "oi"})
    await home.save("Outra")
    await home.sync()

    assert sum(change.change_id in message for message in remote.messages()) == 1
    assert (await home.memory.delivery(change.change_id), len(remote.entries())) == (Delivery.SENT, 2)


async def test_a_remote_that_hangs_holds_up_neither_saves_nor_reads_nor_the_exit(new_home, monkeypatch):
    monkeypatch.setattr(publisher, "READ_WAIT_SECONDS", 0.2)
    monkeypatch.setattr(publisher, "FIRST_WAIT_SECONDS", 0.2)
    callers = []
    async with await asyncio.start_server(lambda _, writer: callers.append(writer), "127.0.0.1", 0) as server:
        async with asyncio.timeout(transport.PATIENCE_SECONDS / 2):
            home = await new_home(f"git://127.0.0.1:{server.sockets[0].getsockname()[1]}/notes.git")
            await home.save("Seguro do carro")
            assert not await home.memory.refresh()
            assert len(await home.memory.index.search("seguro")) == 1
            await home.memory.drain(0.1)
            await home.stop()
        assert callers
        for caller in callers:
            caller.close()


@pytest.mark.parametrize(
    "lock", ["index", "HEAD", "refs/heads/main", "refs/memoria/built", "refs/remotes/origin/main"]
)
async def test_a_leftover_lock_stops_nothing(home, laptop, remote, lock):
    await home.save("Uma")
    await home.sync()
    laptop.push({"README.md": "oi"})
    file = home.repo / ".git" / f"{lock}.lock"
    file.touch()
    os.utime(file, (time.time() - 10,) * 2)
    await home.save("Outra")
    await home.sync()

    assert len(remote.entries()) == 2
    assert (home.git("status", "--porcelain"), home.git("rev-parse", "HEAD")) == ("", remote.tip())


async def test_a_rewritten_history_is_backed_up_and_can_be_restored(home, laptop, remote):
    kept = await home.save("Fica")
    lost = await home.save("Some")
    await home.edit(kept.key, status="resolvido")
    old_tip = await home.sync() and remote.tip()
    laptop.rewind(2)
    await home.save("Pendente")
    await home.sync()

    [news] = await home.news(Rewritten)
    assert (set(news.vanished), home.git("rev-parse", news.backup)) == ({kept.path, lost.path}, old_tip)
    assert set(await home.ids()) == {"Fica", "Pendente"}
    assert [await home.memory.restore(news.backup) for _ in range(2)] == [2, 0]
    await home.sync()
    assert (await home.ids())["Some"] == lost.id
    assert "status: resolvido" in remote.entries()[kept.path] and len(remote.entries()) == 3


async def test_a_remote_with_a_damaged_past_still_serves(laptop, new_home, remote):
    laptop.push({"big.bin": "antigo"})
    laptop.push({"big.bin": None})
    laptop.add("2026-03-17-001")
    lost = blob_name(b"antigo")
    (remote.path / "objects" / lost[:2] / lost[2:]).unlink()
    home = await new_home(remote.url)
    await home.save("Nova")
    await home.sync()
    assert len(remote.entries()) == await home.memory.index.total() == 2


async def test_a_corrupt_git_index_is_rebuilt(home, remote):
    await home.save("Uma")
    await home.sync()
    (home.repo / ".git/index").write_bytes(b"lixo")
    await home.save("Outra")
    await home.sync()
    assert (len(remote.entries()), home.git("status", "--porcelain")) == (2, "")


async def test_a_squash_that_loses_nothing_is_not_news(home, laptop, remote):
    await home.save("Uma")
    await home.sync()
    laptop.pull()
    laptop.git("push", "--force", "origin", laptop.git("commit-tree", "-m", "Tudo", "HEAD^{tree}") + ":main")
    await home.sync()
    assert (await home.news(Rewritten), remote.messages(), list(await home.ids())) == (
        [],
        ["Tudo\n"],
        ["Uma"],
    )


async def test_moving_to_an_unrelated_remote_offers_the_old_notes(home, tmp_path):
    await home.save("Antiga")
    await home.sync()
    other = BareRemote(tmp_path / "other.git")
    Laptop(other, tmp_path / "other").add("2026-03-18-001")
    await home.start(remote=other.url)
    await home.sync()
    assert len(other.entries()) == 1

    await home.memory.restore((await home.news(Rewritten))[0].backup)
    await home.sync()
    assert await home.ids() == {"Nota do laptop": "2026-03-18-001", "Antiga": "2026-03-18-002"}


@pytest.mark.parametrize(
    ("owner", "step"),
    [
        (Mirror, "follow_overlay"),
        (Mirror, "_close_catalog"),
        (Replay, "record"),
        (Files, "write"),
        (Submissions, "settle"),
        (History, "push"),
        (Checkout, "update_branch"),
    ],
)
async def test_a_round_cut_short_at_any_step_is_finished_after_a_restart(
    home, laptop, remote, monkeypatch, owner, step
):
    def fail(*_, **__):
        raise OSError(28, "No space left on device")

    await home.save("Zero")
    await home.sync()
    laptop.add("2026-03-18-002")
    with monkeypatch.context() as patch:
        patch.setattr(owner, step, fail)
        await home.save("Uma")
        with pytest.raises(MemoriaError, match=r"state\.disk_full"):
            await home.sync()
    await home.start()
    assert "Uma" in await home.ids()
    await home.sync()

    assert await home.ids() == {
        "Zero": "2026-03-18-001",
        "Nota do laptop": "2026-03-18-002",
        "Uma": "2026-03-18-003",
    }
    assert len(remote.entries()) == len(remote.messages()) == 3
    assert (home.git("status", "--porcelain"), home.git("rev-parse", "HEAD")) == ("", remote.tip())


@pytest.mark.parametrize(
    ("pragma", "cause"), [("max_page_count = 1", "disk_full"), ("query_only = 1", "read_only")]
)
async def test_a_disk_that_takes_no_more_refuses_the_save_and_keeps_the_draft(
    home, monkeypatch, pragma, cause
):
    await home.state.run("INSERT INTO drafts VALUES ('d', '1', 'save', '{}', 0)")
    change = home.change(AddEntry(home.note("Longa", "palavra " * 20_000)))
    limited = sqlite3.connect(home.path / "state.db", isolation_level=None, check_same_thread=False)
    limited.execute(f"PRAGMA {pragma}")
    with closing(limited), monkeypatch.context() as patch:
        patch.setattr(SyncTables, "mine", limited)
        with pytest.raises(MemoriaError, match=cause):
            await home.memory.submit(change, draft="d")
    assert (await home.ids(), len(await home.state.rows("SELECT * FROM drafts"))) == ({}, 1)
    assert (await home.memory.submit(change, draft="d")).entries[0].id == "2026-03-18-001"


@pytest.mark.parametrize("name", ["index.db", "repo/.git/memoria/catalog.db"])
async def test_a_corrupt_cache_is_rebuilt_with_what_is_pending(home, remote, name):
    await home.save("Publicada")
    await home.sync()
    await home.save("Pendente")
    await home.stop()
    (home.path / name).write_bytes(b"lixo" * 4096)
    with remote.down():
        await home.start()
        assert set(await home.ids()) == {"Publicada", "Pendente"}
    assert (await home.save("Nova")).id == "2026-03-18-003"


async def test_an_index_lost_in_the_middle_of_a_run_comes_back_by_itself(home):
    await home.save("Publicada")
    await home.sync()

    async def found():
        with suppress(MemoriaError):
            return await home.memory.index.search("publicada")

    async with running(home):
        await asyncio.sleep(0.3)
        for file in home.path.glob("index.db*"):
            file.unlink()
        await until(found)
    assert (home.path / "index.db").exists()


async def test_a_corrupt_state_is_backed_up_and_unsent_commits_still_go_out(home, laptop, remote):
    await home.save("Publicada")
    await home.sync()
    await home.save("Só no commit local")
    with remote.down(), pytest.raises(MemoriaError):
        await home.sync()
    await home.stop()
    (home.path / "state.db").write_bytes(b"lixo" * 4096)
    laptop.add("2026-03-18-002")
    await home.start()
    await home.sync()

    [news] = await home.news(StateRescued)
    assert (home.path / news.backup).read_bytes() == b"lixo" * 4096
    assert len(set((await home.ids()).values())) == len(remote.entries()) == 3


async def test_a_deleted_clone_loses_nothing_that_was_unsent(home, remote):
    await home.save("Publicada")
    await home.sync()
    await home.save("Não enviada")
    with remote.down(), pytest.raises(MemoriaError):
        await home.sync()
    await home.stop()
    shutil.rmtree(home.repo)
    await home.start()
    await home.sync()

    assert await home.ids() == {"Publicada": "2026-03-18-001", "Não enviada": "2026-03-18-002"}
    assert len(remote.messages()) == 2


async def test_a_wiped_disk_gets_back_everything_published(home):
    entry = await home.save("Publicada")
    await home.memory.drain(20)
    await home.stop()
    shutil.rmtree(home.path)
    await home.start()

    assert await home.memory.index.listing() == [entry]
    assert home.path.stat().st_mode & 0o077 == 0


async def test_the_outbox_forgets_old_changes_but_never_one_that_waits(home, laptop, monkeypatch):
    monkeypatch.setattr(outbox, "UNDO_CHANGES", 2)
    entry = await home.save("Contrato")
    await home.sync()
    laptop.edit(entry.path, "status: aberto", "status: arquivado")
    await home.edit(entry.key, status="resolvido")
    for number in range(4):
        await home.save(f"Nota {number}")
    await home.sync()

    stages = [row["stage"] for row in await home.state.rows("SELECT stage FROM outbox ORDER BY seq")]
    assert stages == ["parked", "sent", "sent"]
    assert len(await home.state.rows("SELECT * FROM effects")) == 3
    assert await home.state.rows("SELECT * FROM overlay") == []


async def test_the_clone_is_packed_once_loose_objects_pile_up(home, laptop):
    sampled_by_git = [number for number in range(3000) if blob_name(b"%d" % number).startswith("17")]
    laptop.push({f"other/{number}.txt": str(number) for number in sampled_by_git})
    await home.sync()
    assert home.git("count-objects").startswith("0 objects")
