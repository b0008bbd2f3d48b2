import shutil

import pytest

from storage.errors import MemoriaError
from storage.repository.clone import Clone
from storage.state.outbox import Reason
from tests.support.remotes import entry_file


@pytest.fixture
async def entry(home):
    saved = await home.save("Contrato", "Renovar em abril.")
    await home.sync()
    return saved


def write(home, path, text):
    (home.repo / path).parent.mkdir(parents=True, exist_ok=True)
    (home.repo / path).write_text(text)


def edit(home, path, old, new):
    write(home, path, (home.repo / path).read_text().replace(old, new))


async def test_an_edit_in_the_clone_is_published_with_outside_ones(home, laptop, remote, entry):
    edit(home, entry.path, "em abril", "em maio")
    laptop.edit(entry.path, "status: aberto", "status: resolvido")
    await home.sync()

    text = remote.entries()[entry.path]
    assert "em maio" in text and "status: resolvido" in text
    assert (home.repo / entry.path).read_text() == text
    assert home.git("status", "--porcelain") == ""
    assert len(await home.memory.index.search("maio")) == 1


async def test_a_bot_edit_on_top_of_a_hand_edit_keeps_both(home, remote, entry):
    edit(home, entry.path, "status: aberto\n", "status: aberto\ncliente: padaria # à mão\n")
    await home.edit(entry.key, status="resolvido")
    await home.sync()
    assert "status: resolvido\ncliente: padaria # à mão\n" in remote.entries()[entry.path]


async def test_new_renamed_and_deleted_files_are_published_but_leftovers_are_not(home, remote, entry):
    doomed = await home.save("Apagar")
    await home.sync()
    path, text = entry_file("2026-03-01-001", "À mão")
    leftovers = (".env", "rascunho.txt", f"{path}~", "knowledge/entries/.nota.md.swp")
    for name in (path, *leftovers):
        write(home, name, text)
    (home.repo / doomed.path).unlink()
    (home.repo / entry.path).rename(home.repo / "knowledge/entries/contrato.md")
    await home.sync()

    assert set(remote.entries()) == {path, "knowledge/entries/contrato.md"}
    assert await home.ids() == {"À mão": "2026-03-01-001", "Contrato": entry.id}
    assert all((home.repo / name).exists() and name not in remote.paths() for name in leftovers)


async def test_a_contradicting_hand_edit_waits_for_a_choice(home, laptop, remote, entry):
    edit(home, entry.path, "em abril", "em maio")
    laptop.edit(entry.path, "em abril", "em junho")
    await home.sync()
    await home.sync()

    [conflict] = await home.memory.conflicts()
    await home.memory.resolve(conflict.change_id, keep_mine=True)
    await home.sync()
    assert "em maio" in remote.entries()[entry.path]


async def test_a_file_is_checked_before_it_is_replaced_in_a_clone_too_large_to_scan(
    home, laptop, remote, entry, monkeypatch
):
    monkeypatch.setattr(Clone, "is_small", False)
    edit(home, entry.path, "em abril", "em maio")
    laptop.edit(entry.path, "priority: media", "priority: alta")
    await home.memory.sync()
    assert "em maio" in remote.entries()[entry.path] and "priority: alta" in remote.entries()[entry.path]

    await home.save("Ainda fora do índice do git")
    await home.memory.sync()
    write(home, "README.md", "oi")
    home.git("add", "README.md")
    home.git("commit", "--all", "--message", "Por cima")
    status = await home.sync()
    assert (len(remote.entries()), remote.read("README.md"), status.parked) == (2, b"oi", 0)
    assert (home.git("status", "--porcelain"), home.git("rev-parse", "HEAD")) == ("", remote.tip())


async def test_cleaning_a_large_clone_whose_branch_is_behind_deletes_no_note(
    home, remote, entry, monkeypatch
):
    monkeypatch.setattr(Clone, "is_small", False)
    await home.save("Nova")
    await home.edit(entry.key, status="resolvido")
    await home.memory.sync()
    home.git("stash", "--include-untracked")
    await home.sync()

    assert (len(remote.messages()), home.git("status", "--porcelain")) == (3, "")


@pytest.mark.parametrize("remote_moved", [False, True])
async def test_a_hand_commit_is_kept(home, laptop, remote, entry, remote_moved):
    edit(home, entry.path, "em abril", "em maio")
    write(home, "docs/leia.txt", "oi")
    home.git("add", "--all")
    home.git("commit", "--message", "Acerta o mês")
    if remote_moved:
        laptop.add("2026-03-17-001")
    await home.save("Nova")
    await home.sync()

    assert "em maio" in remote.entries()[entry.path] and remote.read("docs/leia.txt") == b"oi"
    assert sum(message.startswith("Acerta o mês") for message in remote.messages()) == 1
    assert home.git("status", "--porcelain") == ""


async def test_a_pull_or_a_reset_by_hand_loses_nothing(home, laptop, remote, entry):
    laptop.add("2026-03-17-001")
    home.git("pull", "--quiet", "--ff-only")
    await home.sync()
    home.git("reset", "--quiet", "--hard", "HEAD~1")
    await home.sync()

    assert len(remote.entries()) == len(remote.messages()) == await home.memory.index.total() == 2
    assert (home.git("status", "--porcelain"), home.git("rev-parse", "HEAD")) == ("", remote.tip())


async def test_a_secret_typed_into_the_clone_waits_for_a_yes(home, remote, entry):
    edit(home, entry.path, "em abril", "com o CPF 529.982.247-25")
    await home.sync()
    [conflict] = await home.memory.conflicts()
    assert conflict.files[0][0].reason == Reason.SECRET and "CPF" not in remote.entries()[entry.path]

    await home.memory.resolve(conflict.change_id, keep_mine=True)
    await home.sync()
    assert "CPF" in remote.entries()[entry.path]


async def test_an_emptied_folder_or_file_is_not_published_unasked(home, remote, entry):
    for number in range(12):
        await home.save(f"Nota {number}")
    await home.sync()
    shutil.rmtree(home.repo / "knowledge")
    write(home, entry.path, "")

    assert (await home.sync()).parked == 1
    assert len(remote.entries()) == 13 and all(remote.entries().values())
    assert home.git("status", "--porcelain") == ""


async def test_a_link_made_in_the_clone_is_not_followed(home, tmp_path, entry):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/a.md").write_text("segredo")
    (home.repo / "knowledge/entries/2025").symlink_to(tmp_path / "outside")
    assert await home.memory.read_file("knowledge/entries/2025/a.md") is None

    await home.save("Antiga", date=entry.date.replace(year=2025))
    await home.sync()
    assert [file.name for file in (tmp_path / "outside").iterdir()] == ["a.md"]
    assert len(await home.memory.list_files("knowledge/entries")) == 2


async def test_a_folder_that_the_program_did_not_make_is_left_alone(new_home, tmp_path):
    (tmp_path / "mine/repo").mkdir(parents=True)
    (tmp_path / "mine/repo/tese.md").write_text("anos de trabalho")
    with pytest.raises(MemoriaError, match=r"git\.foreign_folder"):
        await new_home(name="mine")
    assert [file.name for file in (tmp_path / "mine/repo").iterdir()] == ["tese.md"]
