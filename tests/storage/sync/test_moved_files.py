from storage.changes import EditEntry
from storage.sync.mirror import Mirror


async def test_an_edit_finds_its_entry_while_a_race_moves_its_file(new_home, remote, monkeypatch):
    ours, theirs = await new_home(remote.url), await new_home(remote.url)
    with remote.down():
        mine = await ours.save("Reunião semanal", "a minha")
        await ours.memory.drain(5)
    await theirs.save("Reunião semanal", "a deles")
    await theirs.sync()
    follow_commit, edits = Mirror.follow_commit, []

    async def edit_first(mirror):
        if not edits and b"a deles" in await ours.memory.read_file(mine.path):
            edits.append(await ours.do(EditEntry(mine, {"status": "resolvido"})))
        await follow_commit(mirror)

    monkeypatch.setattr(Mirror, "follow_commit", edit_first)
    await ours.sync()
    await ours.sync()

    assert [entry.uuid for entry in edits[0].entries] == [mine.uuid]
    assert ["a minha" in text for text in remote.entries().values() if "resolvido" in text] == [True]
