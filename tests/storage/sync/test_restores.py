"""Any mix of an older and a newer state.db, index.db and clone heals itself."""

import errno
import itertools
import shutil
from contextlib import nullcontext, suppress

import pytest

from storage.changes import AddEntry, EditEntry, LineEdit, RemoveEntry
from storage.errors import MemoriaError
from storage.state.events import Realigned
from storage.sync.checkout import Checkout
from storage.sync.history import History
from storage.sync.submissions import Submissions

PARTS = ("state.db", "index.db", "repo")
MIXES = [mix for size in (1, 2) for mix in itertools.combinations(PARTS, size)]


async def back_up(home):
    await home.stop()
    return shutil.copytree(home.path, home.path.with_name("backup"))


async def restore(home, backup, parts, *, over=False):
    await home.stop()
    for part in parts:
        if part == "repo":
            if not over:
                shutil.rmtree(home.repo)
            for file in home.repo.glob(".git/objects/*/*"):
                file.chmod(0o644)
            shutil.copytree(backup / part, home.repo, dirs_exist_ok=True)
        else:
            shutil.copy(backup / part, home.path / part)
    await home.start()


async def add_line(home, entry, line):
    await home.do(EditEntry(await home.get(entry.uuid), {}, append=(("Key Details", line),)))


async def live_past_a_backup(home):
    """The backup catches changes that wait, and they are then built on and taken back."""
    kept = await home.save("Seguro")
    await home.sync()
    await add_line(home, kept, "antes do backup")
    mistake = await home.save("Engano")
    await home.ids()
    backup = await back_up(home)
    await home.start()
    await home.sync()
    await home.do(RemoveEntry(await home.get(mistake.uuid)))
    await add_line(home, kept, "depois do backup")
    await home.save("Vistoria")
    await home.sync()
    return kept, backup


async def assert_whole(home, kept, titles):
    await home.save("Nova")
    assert "Nova" in await home.ids()
    status = await home.sync()
    ids = await home.ids()
    assert set(ids) == {*titles, "Nova"} and len(set(ids.values())) == len(ids)
    assert len(await home.memory.list_files("knowledge/entries")) == len(ids)
    body = (await home.get(kept.uuid)).body
    assert body.count("antes do backup") == body.count("depois do backup") == 1
    assert (status.parked, home.git("status", "--porcelain")) == (0, "")


@pytest.mark.parametrize(
    ("parts", "has_remote"),
    [(mix, on) for mix in MIXES for on in (True, False) if on or mix != ("state.db", "repo")],
    ids=str,
)
async def test_what_any_newer_part_holds_is_there_once(new_home, remote, parts, has_remote):
    home = await new_home(remote.url if has_remote else "")
    kept, backup = await live_past_a_backup(home)

    await restore(home, backup, parts)

    await assert_whole(home, kept, {"Seguro", "Vistoria"})
    assert len(await home.news(Realigned)) == 1
    assert len(remote.entries()) == 3 * has_remote


async def test_a_whole_older_home_catches_up_with_the_remote(home, remote):
    kept, backup = await live_past_a_backup(home)
    await restore(home, backup, PARTS)
    await assert_whole(home, kept, {"Seguro", "Vistoria"})
    assert len(remote.entries()) == 3


async def test_an_older_clone_copied_over_the_newer_one(home):
    kept, backup = await live_past_a_backup(home)
    await restore(home, backup, ["repo"], over=True)
    await assert_whole(home, kept, {"Seguro", "Vistoria"})


async def test_an_edit_that_waits_finds_the_note_that_an_older_clone_lacks(home):
    kept, backup = await live_past_a_backup(home)
    await home.edit((await home.ids())["Vistoria"], status="resolvido")
    await restore(home, backup, ["repo"])
    await assert_whole(home, kept, {"Seguro", "Vistoria"})
    assert (await home.get((await home.ids())["Vistoria"])).status == "resolvido"


@pytest.mark.parametrize("is_deleted", [False, True])
async def test_an_edit_that_waits_is_no_conflict_while_the_clone_cannot_catch_up(home, remote, is_deleted):
    _, backup = await live_past_a_backup(home)
    await home.edit((await home.ids())["Vistoria"], status="resolvido")
    await home.stop()
    shutil.rmtree(home.repo)
    if not is_deleted:
        shutil.copytree(backup / "repo", home.repo)
    with remote.down():
        await home.start()
        await home.save("Na pane")
        await home.memory.drain(5)
        assert "Na pane" in await home.ids()

    assert (await home.sync()).parked == 0
    ids = await home.ids()
    assert {"Seguro", "Vistoria", "Na pane"} == set(ids) and len(remote.entries()) == 3
    assert (await home.get(ids["Vistoria"])).status == "resolvido"


async def stop_halfway_through_the_files(home, monkeypatch):
    """The round has removed the files that its commit lacks, and has written none."""

    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch, pytest.raises(MemoriaError):
        patch.setattr(Checkout, "_write", full)
        await home.sync()
    await home.stop()


@pytest.mark.parametrize("older", ["state.db", "repo"])
async def test_files_left_between_two_commits_are_no_hand_edits(home, remote, laptop, monkeypatch, older):
    old = await home.save("Seguro")
    await home.sync()
    backup = await back_up(home)
    await (await home.start()).save("Boleto")
    with remote.down():
        await home.memory.drain(5)
    await home.save("Vistoria")
    laptop.push({old.path: None, old.path.replace("seguro", "apolice"): remote.read(old.path)})
    await stop_halfway_through_the_files(home, monkeypatch)
    if older == "repo":
        shutil.rmtree(backup)
        await back_up(home)
        await (await home.start()).sync()

    await restore(home, backup, [older])

    assert (await home.sync()).parked == 0
    assert set(await home.ids()) == {"Seguro", "Boleto", "Vistoria"} and len(remote.entries()) == 3


@pytest.mark.parametrize("parts", [["state.db"], PARTS])
@pytest.mark.parametrize("is_pushed", [True, False])
async def test_a_change_that_an_older_state_hands_in_again_is_made_once(home, remote, parts, is_pushed):
    entry = await home.save("Seguro")
    await home.sync()
    backup = await back_up(home)
    change = home.change(EditEntry(entry, append=(("Key Details", "renovado"),)))
    await (await home.start()).memory.submit(change)
    with nullcontext() if is_pushed else remote.down():
        await home.memory.drain(5)

    await restore(home, backup, parts)
    with nullcontext() if is_pushed else remote.down(), suppress(MemoriaError):
        await home.sync()
    await (await home.start()).memory.submit(change)
    await home.sync()

    assert remote.entries()[entry.path].count("renovado") == 1
    assert (await home.get(entry.key)).body.count("renovado") == 1


async def test_a_change_handed_in_again_while_its_commit_is_being_read_is_made_once(
    home, remote, monkeypatch
):
    entry = await home.save("Seguro")
    await home.sync()
    backup = await back_up(home)
    change = home.change(EditEntry(entry, append=(("Key Details", "renovado"),)))
    await (await home.start()).memory.submit(change)
    await home.sync()
    await restore(home, backup, PARTS)
    trailers = History._trailers

    def overtaken(history, tip):
        Submissions(history._local).submit(change)
        return trailers(history, tip)

    monkeypatch.setattr(History, "_trailers", overtaken)
    for _ in range(2):
        await home.sync()
    assert remote.entries()[entry.path].count("renovado") == 1


async def test_an_older_state_whose_commits_were_replayed_since(home, laptop, remote):
    kept = await home.save("Seguro")
    await home.sync()
    await add_line(home, kept, "antes do backup")
    with remote.down():
        await home.memory.drain(5)
    backup = await back_up(home)
    laptop.add("2026-03-18-007", "Laptop")
    await add_line(await home.start(), kept, "depois do backup")
    await home.sync()

    await restore(home, backup, ["state.db"])

    await assert_whole(home, kept, {"Seguro", "Laptop"})


@pytest.mark.parametrize("part", ["state.db", "repo"])
async def test_a_backup_from_before_the_clone_kept_a_bookmark(home, part):
    kept, backup = await live_past_a_backup(home)
    for folder in (backup, home.path):
        (folder / "repo/.git/memoria/files").unlink()
    await restore(home, backup, [part])
    await assert_whole(home, kept, {"Seguro", "Vistoria"})


async def test_an_ordinary_restart_is_no_news(home):
    await live_past_a_backup(home)
    await home.start()
    await home.sync()
    assert await home.news(Realigned) == []


async def test_a_note_that_only_a_newer_index_knows_is_not_shown(new_home):
    home = await new_home()
    await home.save("Seguro")
    backup = await back_up(home)
    await (await home.start()).save("Só no índice")
    await home.ids()
    await restore(home, backup, ["state.db", "repo"])
    assert set(await home.ids()) == {"Seguro"}


async def offline_round(home, remote):
    with remote.down():
        await home.memory.drain(5)


async def test_an_older_clone_whose_branch_is_on_a_replayed_commit(home, remote, laptop, monkeypatch):
    """That commit is no hand work, even when state.db has since seen the branch elsewhere."""
    entry = await home.save("Mercado", "- [ ] sal")
    await home.sync()
    await home.do(EditEntry(entry, lines=(LineEdit("", "- [ ] pão"),)))
    await home.save("Vistoria")
    await offline_round(home, remote)
    laptop.add("2026-03-18-002", "Laptop")
    laptop.edit(entry.path, "- [ ] sal", "- [ ] sal\n- [ ] ovo")
    with monkeypatch.context() as patch:
        patch.setattr(Checkout, "update_branch", lambda _: None)
        await home.sync()
    backup = await back_up(home)
    await (await home.start()).sync()

    await restore(home, backup, ["repo"])

    assert (await home.sync()).parked == 0
    assert remote.entries()[entry.path].count("pão") == 1 and len(remote.entries()) == 3


async def test_an_older_clone_whose_branch_is_on_a_refused_commit(home, remote, monkeypatch):
    await home.save("Seguro")
    await home.sync()
    remote.refuse("PROIBIDO", "Push cannot contain secrets")
    await home.save("Senha", "PROIBIDO")
    await offline_round(home, remote)
    with monkeypatch.context() as patch:
        patch.setattr(Checkout, "update_branch", lambda _: None)
        await home.sync()
    backup = await back_up(home)
    await (await home.start()).save("Vistoria")
    await home.sync()

    await restore(home, backup, ["repo"])

    assert (await home.sync()).refused == 1
    assert set(await home.ids()) == {"Seguro", "Senha", "Vistoria"}


@pytest.mark.parametrize("is_known", [True, False])
async def test_a_note_undone_in_an_outage_stays_off_the_remote_under_an_older_state(home, remote, is_known):
    await home.save("Seguro")
    await home.sync()
    mistake = home.change(AddEntry(home.note("Engano")))
    if is_known:
        await home.memory.submit(mistake)
    backup = await back_up(home)
    with remote.down():
        await (await home.start()).memory.submit(mistake)
        await home.memory.drain(5)
        await home.undo(mistake.id)
        await home.memory.drain(5)

    await restore(home, backup, ["state.db"])

    await home.sync()
    assert b"engano" not in remote.everything().lower()


@pytest.mark.parametrize("is_known", [True, False])
@pytest.mark.parametrize("way_out", ["drop", "reword"])
async def test_a_shared_commit_keeps_every_change_through_two_restores(
    home, remote, laptop, way_out, is_known
):
    """The first state knows too little of the commit to replay it, and the second still has it waiting."""
    await home.save("Seguro")
    await home.sync()
    remote.refuse("PROIBIDO")
    refused = home.change(AddEntry(home.note("Senha", "PROIBIDO")))
    if is_known:
        await home.memory.submit(refused)
    backup = await back_up(home)
    (entry,) = (await (await home.start()).memory.submit(refused)).entries
    await home.sync()
    await home.do(
        RemoveEntry(entry) if way_out == "drop" else EditEntry(entry, replace=(("PROIBIDO", "no cofre"),))
    )
    await offline_round(home, remote)

    for number, parts in enumerate((["state.db"], PARTS), 7):
        laptop.add(f"2026-03-18-00{number}")
        await restore(home, backup, parts)
        await home.memory.submit(refused)
        status = await home.sync()
        assert (status.waiting, status.parked, status.refused) == (0, 0, 0)
    assert len(remote.entries()) == 3 + (way_out == "reword")


async def test_a_change_handed_in_again_is_no_conflict_with_what_followed_it(home, remote):
    entry = await home.save("Seguro")
    await home.sync()
    backup = await back_up(home)
    change = home.change(EditEntry(entry, {"status": "resolvido"}))
    await (await home.start()).memory.submit(change)
    await home.edit(entry.uuid, status="arquivado")
    await home.sync()

    await restore(home, backup, PARTS)
    await home.sync()
    await home.memory.submit(change)

    assert (await home.sync()).parked == 0
    assert (await home.get(entry.uuid)).status == "arquivado"
