import asyncio
import json

import pytest

from storage.changes import AddEntry, EditEntry, PutFile, RemoveEntry, TouchEntries
from storage.memory import Delivery
from storage.state import outbox
from storage.state.events import BadFile, DuplicateId, MetadataRebuilt, Parked, Renumbered
from storage.state.outbox import Reason
from tests.support.remotes import BareRemote, Laptop, entry_file

PREFERENCES = "memory/PREFERENCES.md"


@pytest.fixture
async def shared(home):
    """An entry that is on the remote."""
    entry = await home.save("Contrato", "Renovar em abril.")
    await home.sync()
    return entry


async def test_outside_additions_edits_renames_and_deletions_reach_the_index(home, laptop, remote):
    first, second, third = (laptop.add(f"2026-03-1{day}-001", f"Nota {day}") for day in (1, 2, 3))
    await home.sync()
    revision = home.memory.revision
    laptop.edit(first, "status: aberto", "status: resolvido")
    laptop.push({second: None, third: None, "knowledge/entries/movida.md": remote.read(third)})
    home.clock.advance(seconds=6)

    assert await home.memory.refresh()
    found = {entry.path: entry.status for entry in await home.memory.index.listing()}
    assert found == {first: "resolvido", "knowledge/entries/movida.md": "aberto"}
    assert home.memory.revision > revision


async def test_a_new_paragraph_and_a_resolution_both_survive(home, laptop, remote, shared):
    laptop.edit(shared.path, "Renovar em abril.\n", "Renovar em abril.\n\nFalar com a contadora.\n")
    laptop.edit(shared.path, "status: aberto\n", "status: aberto\ncliente: padaria  # novo\n")
    await home.edit(shared.key, status="resolvido", resolution="Renovado")
    await home.sync()

    text = remote.entries()[shared.path]
    assert "status: resolvido\ncliente: padaria  # novo\n" in text
    assert "Falar com a contadora." in text and "Renovado" in text
    assert await home.memory.conflicts() == []


async def test_an_edit_follows_a_rename(home, laptop, remote, shared):
    laptop.push({shared.path: None, "knowledge/entries/outro-nome.md": remote.read(shared.path)})
    await home.edit(shared.key, priority="alta")
    await home.sync()

    assert "priority: alta" in remote.entries()["knowledge/entries/outro-nome.md"]
    assert len(remote.entries()) == await home.memory.index.total() == 1


@pytest.mark.parametrize(("keep_mine", "status"), [(True, "resolvido"), (False, "arquivado")])
async def test_the_same_field_on_both_sides_waits_for_a_choice_while_capture_goes_on(
    home, laptop, remote, shared, keep_mine, status
):
    laptop.edit(shared.path, "status: aberto", "status: arquivado")
    change = await home.edit(shared.key, status="resolvido")
    await home.save("Outra")
    await home.sync()
    await home.start()

    [conflict] = await home.memory.conflicts()
    [(clash, versions)] = conflict.files
    assert (clash.fields, await home.memory.delivery(change.change_id)) == (("status",), Delivery.PARKED)
    assert b"status: arquivado" in versions.old and b"status: resolvido" in versions.new
    assert len(remote.entries()) == 2 and (await home.get(shared.key)).status == "arquivado"

    laptop.edit(shared.path, "Renovar em abril.", "Renovar em maio.")
    assert await home.memory.resolve(change.change_id, keep_mine=keep_mine)
    assert not await home.memory.resolve(change.change_id, keep_mine=not keep_mine)
    await home.sync()
    assert f"status: {status}" in remote.entries()[shared.path]
    assert "Renovar em maio." in remote.entries()[shared.path]
    assert await home.memory.conflicts() == []


async def test_a_status_changed_elsewhere_parks_any_edit_but_not_the_same_one(home, laptop, shared):
    laptop.edit(shared.path, "status: aberto", "status: resolvido")
    parked = await home.do(EditEntry(shared, {"priority": "alta"}))
    await home.do(EditEntry(shared, {"status": "resolvido"}))
    await home.sync()

    assert [event.change_id for event in await home.news(Parked)] == [parked.change_id]


async def test_a_card_that_went_stale_is_parked_at_once(home, shared):
    await home.edit(shared.key, priority="baixa")
    late = await home.do(EditEntry(shared, {"priority": "alta"}))

    assert await home.memory.delivery(late.change_id) == Delivery.PARKED
    assert (await home.get(shared.key)).priority == "baixa"


async def test_an_edit_of_an_entry_deleted_elsewhere_can_bring_it_back(home, laptop, remote, shared):
    laptop.push({shared.path: None})
    change = await home.edit(shared.key, priority="alta")
    await home.sync()
    assert (await home.memory.conflicts())[0].files[0][0].reason == Reason.REMOVED

    await home.memory.resolve(change.change_id, keep_mine=True)
    await home.sync()
    assert "priority: alta" in remote.entries()[shared.path]
    assert await home.ids() == {"Contrato": shared.id}


async def test_removing_an_entry_edited_elsewhere_asks_first(home, laptop, remote, shared):
    laptop.edit(shared.path, "em abril", "em maio")
    await home.do(RemoveEntry(shared))
    assert (await home.sync()).parked == 1
    assert shared.path in remote.entries()


async def test_the_latest_discussion_date_wins(home, laptop, remote, shared):
    laptop.edit(shared.path, "last_discussed: 2026-03-18", "last_discussed: 2026-03-25")
    home.clock.advance(days=2)
    await home.do(TouchEntries((shared.key,), home.clock().date()))
    await home.edit(shared.key, priority="alta", last_discussed="2026-03-20")
    await home.sync()

    assert "priority: alta\nlast_discussed: 2026-03-25" in remote.entries()[shared.path]


async def test_other_files_keep_outside_edits_to_other_lines(home, laptop, remote):
    await home.do(PutFile(PREFERENCES, b"- a\n- b\n- c\n"))
    await home.sync()
    laptop.push({PREFERENCES: "- A\n- b\n- c\n- laptop\n"})
    await home.do(PutFile(PREFERENCES, b"- a\n- B\n- c\n- bot\n", b"- a\n- b\n- c\n"))
    await home.sync()
    assert remote.read(PREFERENCES) == b"- A\n- B\n- c\n- laptop\n- bot\n"

    seen = remote.read(PREFERENCES)
    laptop.edit(PREFERENCES, "- A", "- um")
    await home.do(PutFile(PREFERENCES, seen.replace(b"- A", b"- dois"), seen))
    assert (await home.sync()).parked == 1


async def test_a_taken_id_moves_with_its_links_and_the_others_stay(home, laptop, remote):
    first = await home.save("Primeira")
    second = await home.save("Segunda", f"Ver [[{first.id}]].")
    await home.do(EditEntry(second, append=(("References", f"[[{first.id}|a primeira]]"),)))
    laptop.add("2026-03-18-001", "Do laptop")
    await home.sync()

    assert await home.ids() == {"Do laptop": first.id, "Segunda": second.id, "Primeira": "2026-03-18-003"}
    assert remote.entries()[second.path].count("[[2026-03-18-003") == 2
    assert [event.moves for event in await home.news(Renumbered)] == [{first.id: "2026-03-18-003"}]
    assert (await home.save("Terceira")).id == "2026-03-18-004"


@pytest.mark.parametrize("pruned", [False, True])
async def test_a_remote_set_later_receives_the_local_notes(new_home, laptop, remote, pruned):
    home = await new_home()
    notes = [await home.save(title, "ver [[2026-03-18-001]]") for title in ("Um", "Dois", "Três")]
    await home.edit(notes[0].key, status="resolvido")
    await home.sync()
    if pruned:
        home.clock.advance(days=outbox.UNDO_DAYS + 1)
        await home.sync()
        assert await home.state.rows("SELECT * FROM outbox") == []
    theirs = dict(entry_file(f"2026-03-18-00{number}", f"Laptop {number}") for number in (1, 2))
    laptop.push({f"session-memoria/{path}": text for path, text in theirs.items()})
    await home.start(remote=remote.url)
    await home.sync()

    ids = await home.ids()
    assert sorted(ids.values()) == [f"2026-03-18-00{number}" for number in range(1, 6)]
    assert (ids["Laptop 1"], ids["Três"]) == ("2026-03-18-001", "2026-03-18-003")
    assert "status: resolvido" in remote.entries()[f"session-memoria/{notes[0].path}"]
    assert f"[[{ids['Um']}]]" in remote.entries()[f"session-memoria/{notes[2].path}"]
    assert all(path.startswith("session-memoria/") for path in remote.paths())
    assert home.git("status", "--porcelain") == ""


async def test_a_new_empty_remote_receives_everything(home, shared, tmp_path):
    other = BareRemote(tmp_path / "other.git")
    await home.start(remote=other.url)
    await home.sync()
    assert list(other.entries()) == [shared.path]
    assert home.git("remote", "get-url", "origin") == other.url


async def test_racing_writers_never_share_an_id(new_home, remote):
    homes = [await new_home(remote.url) for _ in range(3)]

    async def write(home):
        for _ in range(3):
            await home.save("Reunião")
            await home.memory.sync()

    await asyncio.gather(*map(write, homes))
    await homes[0].sync()
    ids = [entry.id for entry in await homes[0].memory.index.listing()]
    assert len(set(ids)) == len(remote.entries()) == len(remote.messages()) == 9
    assert json.loads(remote.read("knowledge/metadata.json"))["stats"]["total_entries"] == 9
    assert all(entry_id in remote.read("knowledge/index/by-date.md").decode() for entry_id in ids)


async def test_processes_on_one_home_see_each_other_and_publish_once(new_home, remote):
    homes = [await new_home(remote.url, name="home") for _ in range(2)]
    revision = homes[1].memory.revision
    await homes[0].do(PutFile(PREFERENCES, b"- a\n"))
    entries = await asyncio.gather(*(homes[number % 2].save("Reunião") for number in range(6)))

    assert len({entry.id for entry in entries}) == await homes[1].memory.index.total() == 6
    assert await homes[1].memory.read_file(PREFERENCES) == b"- a\n"
    assert homes[1].memory.revision > revision
    await asyncio.gather(*(home.sync() for home in homes))
    assert (len(remote.entries()), len(remote.messages())) == (6, 7)


async def test_duplicate_ids_made_elsewhere_are_reported_once_and_left(home, laptop, remote):
    path, text = entry_file("2026-03-17-001")
    laptop.push({path: text, "knowledge/entries/outra.md": text})
    await home.save("Nova")
    await home.sync()
    await home.sync()

    assert [event.paths for event in await home.news(DuplicateId)] == [(path, "knowledge/entries/outra.md")]
    assert remote.entries()["knowledge/entries/outra.md"] == text


async def test_a_broken_file_is_found_named_and_never_rewritten(home, laptop, remote):
    files = dict(entry_file(f"2026-03-17-00{number}", text="Pintar o portão.") for number in (1, 2, 3))
    broken = next(iter(files))
    files[broken] = files[broken].replace("[laptop]", '[laptop\n  : "{')
    laptop.push(files)
    await home.sync()
    await home.do(TouchEntries(tuple(files), home.clock().date()))
    await home.sync()

    assert len(await home.memory.index.search("portao")) == 3
    assert [event.path for event in await home.news(BadFile)] == [broken]
    assert [path for path in files if remote.entries()[path] == files[path]] == [broken]


async def test_a_corrupt_metadata_file_is_backed_up_rebuilt_and_reported(home, laptop, remote, shared):
    laptop.push({"knowledge/metadata.json": '{"stats": <<<<<<<'})
    assert (await home.save("Nova")).id == "2026-03-18-002"
    await home.sync()

    [news] = await home.news(MetadataRebuilt)
    assert remote.read(news.backup) == b'{"stats": <<<<<<<'
    assert json.loads(remote.read("knowledge/metadata.json"))["stats"]["total_entries"] == 2


async def test_a_thorough_sync_mends_corrupt_metadata_without_waiting_for_a_save(
    home, laptop, remote, shared
):
    laptop.push({"knowledge/metadata.json": "{"})
    await home.memory.sync(thorough=True)

    [news] = await home.news(MetadataRebuilt)
    assert remote.read(news.backup) == b"{"
    assert json.loads(remote.read("knowledge/metadata.json"))["stats"]["total_entries"] == 1


async def test_links_in_a_pulled_repository_lead_nowhere(tmp_path, home, laptop, remote):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "PREFERENCES.md").write_text("segredo")
    (laptop.path / "knowledge/entries").mkdir(parents=True)
    (laptop.path / "knowledge/entries/2026").symlink_to(outside)
    (laptop.path / "knowledge/entries/link.md").symlink_to(outside / "PREFERENCES.md")
    (laptop.path / "memory").symlink_to(outside)
    laptop.publish()
    await home.sync()
    assert (await home.memory.read_file(PREFERENCES), await home.memory.list_files("memory")) == (None, [])

    await home.do(AddEntry(home.note("Nova")), PutFile(PREFERENCES, b"nossa\n"))
    await home.sync()
    assert [(file.name, file.read_text()) for file in outside.iterdir()] == [("PREFERENCES.md", "segredo")]
    assert list(await home.ids()) == ["Nova"]
    assert [event.path for event in await home.news(BadFile)] == ["knowledge/entries/link.md"]
    assert (await home.memory.read_file(PREFERENCES), remote.read(PREFERENCES)) == (b"nossa\n", b"nossa\n")


async def test_odd_paths_in_a_pulled_repository_are_skipped(tmp_path, new_home, remote):
    laptop = Laptop(remote, tmp_path / "odd")
    blob = laptop.git("hash-object", "-w", "--stdin", data=b"fora")
    inner = laptop.git("mktree", data=f"100644 blob {blob}\tescaped.md\n".encode())
    odd = "".join(f"040000 tree {inner}\t{name}\n" for name in ("..", ".git"))
    commit = laptop.git("commit-tree", "-m", "odd", laptop.git("mktree", data=odd.encode()))
    laptop.git("push", "--quiet", "origin", f"{commit}:refs/heads/main")
    home = await new_home(remote.url)
    for title in ("Uma", "Outra"):
        await home.save(title)
        await home.sync()

    assert list(tmp_path.rglob("escaped.md")) == []
    assert len(remote.entries()) == len(remote.messages()) - 1 == 2


async def test_indexes_switch_to_monthly_pages_and_back(home, laptop, remote):
    laptop.push(dict(entry_file(f"2026-0{1 + n % 2}-10-{n:03}", f"Nota {n}") for n in range(1, 1001)))
    entry = await home.save("A milésima primeira")
    await home.sync()
    assert {path.split("/")[2] for path in remote.paths("knowledge/index/2")} == {
        "2026-01",
        "2026-02",
        "2026-03",
    }

    laptop.add("2026-01-11-001", "De janeiro")
    await home.edit(entry.key, status="resolvido")
    await home.sync()
    assert b"De janeiro" in remote.read("knowledge/index/2026-01/by-date.md")

    await home.do(RemoveEntry(await home.get(entry.key)), RemoveEntry(await home.get("2026-01-11-001")))
    await home.sync()
    assert remote.paths("knowledge/index/2") == []
    assert b"Nota 1000" in remote.read("knowledge/index/by-tag.md")
