import itertools
import random
from contextlib import suppress

import pytest

from storage.changes import AddEntry, EditEntry, LineEdit, PutFile, RemoveEntry
from storage.errors import MemoriaError
from storage.memory import Delivery, check_remote
from storage.repository.remote import Remote
from storage.state import outbox
from storage.state.events import Refused, Renumbered, Stuck
from storage.sync.messages import PROBE
from storage.sync.replay import Replay
from storage.sync.submissions import Submissions
from tests.support.remotes import git


async def commit_unsent(home, remote):
    with remote.down(), suppress(MemoriaError):
        await home.sync()


async def test_refused_notes_wait_alone_and_keep_their_ids(home, remote):
    remote.refuse("segredo")
    for title in ("Uma", "O segredo", "Duas", "Outro segredo", "Três"):
        await home.save(title)
    await home.edit("2026-03-18-002", status="resolvido")
    ids = await home.ids()
    status = await home.sync()

    assert (len(remote.entries()), status.refused, status.waiting) == (3, 2, 0)
    assert b"segredo" not in remote.everything()
    assert len(await home.news(Refused)) == 2
    await home.start()
    assert await home.ids() == ids
    assert (await home.get("2026-03-18-002")).status == "resolvido"

    remote.hook("pre-receive")
    for held in await home.memory.held():
        assert held.reason == "conteúdo proibido" and await home.memory.retry(held.changes[0])
    await home.sync()
    assert (len(remote.entries()), await home.ids(), await home.news(Renumbered | Stuck)) == (5, ids, [])
    assert home.git("status", "--porcelain") == ""


@pytest.mark.parametrize("reason", ["não", "Push cannot contain secrets"])
async def test_undo_clears_a_refusal_even_of_the_first_commit(home, remote, reason):
    remote.refuse("segredo", reason)
    change = await home.do(AddEntry(home.note("O segredo")))
    await home.sync()
    assert await home.memory.delivery(change.change_id) == Delivery.REFUSED
    await home.undo(change.change_id)
    await home.save("Outra")

    assert ((await home.sync()).refused, list(await home.ids()), len(remote.entries())) == (0, ["Outra"], 1)
    assert b"segredo" not in remote.everything()


async def test_a_refused_item_does_not_hold_up_its_list(home, remote):
    remote.refuse("segredo")
    entry = await home.save("Mercado", "- [ ] pão")
    for item in ("segredo", "leite"):
        await home.do(EditEntry(await home.get(entry.key), lines=(LineEdit("", f"- [ ] {item}"),)))
        await home.sync()
    assert "leite" in remote.entries()[entry.path] and "segredo" in (await home.get(entry.key)).body

    await home.do(EditEntry(await home.get(entry.key), lines=(LineEdit("- [ ] segredo", "- [ ] café"),)))
    assert (await home.sync()).refused == 0
    assert "café" in remote.entries()[entry.path] and b"segredo" not in remote.everything()


async def test_a_size_limit_holds_only_the_large_file(home, remote):
    git(remote.path, "config", "receive.maxInputSize", "20000")
    await home.do(PutFile("knowledge/attachments/a.bin", random.randbytes(900_000)))
    await home.save("Pequena")
    await home.sync()
    [held] = await home.memory.held()
    assert "exceeds maximum" in held.reason and len(remote.entries()) == 1


@pytest.mark.parametrize("committed", [False, True])
async def test_what_is_taken_back_before_its_push_is_nowhere_on_the_remote(home, laptop, remote, committed):
    kept = await home.save("Fica")
    await home.sync()
    undone = await home.do(AddEntry(home.note("Engano um", tags=("engano",))))
    await home.save("No meio")
    pair = await home.do(AddEntry(home.note("Engano dois")), AddEntry(home.note("Par")), subject="Engano")
    addition = await home.do(EditEntry(kept, append=(("Context", "Engano três"),)))
    await home.edit(pair.entries[0].key, status="resolvido")
    for take_back in (
        lambda: home.undo(undone.change_id),
        lambda: home.undo(addition.change_id),
    ):
        if committed:
            await commit_unsent(home, remote)
        await take_back()
    await home.do(RemoveEntry(await home.get(pair.entries[0].key)))
    await home.sync()

    assert b"ngano" not in remote.everything()
    assert (set(await home.ids()), len(remote.entries())) == ({"Fica", "No meio", "Par"}, 3)
    assert await home.memory.delivery(undone.change_id) == Delivery.WITHDRAWN


async def test_a_note_deleted_long_before_there_was_a_remote_stays_off_it(new_home, remote, monkeypatch):
    monkeypatch.setattr(outbox, "UNDO_CHANGES", 1)
    home = await new_home()
    await home.save("Antes")
    entry = await home.save("Engano")
    await home.sync()
    await home.do(RemoveEntry(entry))
    await home.save("Depois")
    await home.sync()
    await home.start(remote=remote.url)
    await home.sync()
    assert len(remote.entries()) == 2 and b"ngano" not in remote.everything()


async def test_an_undo_is_published_if_the_push_arrived_unheard(home, remote):
    change = await home.do(AddEntry(home.note("Engano")))
    remote.hook("reference-transaction", '[ "$1" != committed ] || kill -9 $PPID')
    with pytest.raises(MemoriaError):
        await home.sync()
    remote.hook("reference-transaction")
    await home.undo(change.change_id)
    await home.sync()
    assert (remote.entries(), await home.memory.delivery(change.change_id)) == ({}, Delivery.SENT)


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("error: GH006: Protected branch update failed for refs/heads/main.", "git.protected_branch"),
        (
            "GitLab: You are not allowed to push code to protected branches on this project.",
            "git.protected_branch",
        ),
        ("Gitea: Not allowed to push to protected branch main", "git.protected_branch"),
        ("GH013: Repository rule violations found\n- Commits must have verified signatures.", "git.unsigned"),
        ("hoje não", "git.refused"),
    ],
)
async def test_a_refusal_of_every_push_holds_no_change(home, remote, said, cause):
    remote.hook("pre-receive", f"echo '{said}' >&2; exit 1")
    await home.save("Uma")
    await home.memory.drain(20)
    [stuck] = await home.news(Stuck)
    assert (stuck.cause.key, stuck.cause.values["detail"], await home.memory.held()) == (cause, said, [])


async def test_commits_are_made_again_once_a_private_address_is_changed(home, remote):
    hook = 'read -r old new ref; git log --format="%ae %ce" "$new" | grep -q privado || exit 0'
    remote.hook("pre-receive", f"{hook}; echo 'error: GH007: Your push would publish it.' >&2; exit 1")
    home.git("config", "user.name", "Ana")
    home.git("config", "user.email", "privado@example.com")
    await home.save("Uma")
    with pytest.raises(MemoriaError) as refusal:
        await home.sync()
    assert f'git -C "{home.repo}" config user.email' in refusal.value.words

    home.git("config", "user.email", "1+ana@users.noreply.github.com")
    await home.sync()
    assert len(remote.entries()) == 1


@pytest.mark.parametrize(
    "said",
    [
        "ERROR: The key you are authenticating with has been marked as read only.",
        "remote: This deploy key does not have write access to this project.",
        "Gitea: Deploy Key: 1:bot is not authorized to write ana/notas.",
    ],
)
def test_the_check_of_a_remote_finds_a_read_only_key(remote, tmp_path, monkeypatch, said):
    ssh = tmp_path / "ssh"
    ssh.write_text(f'case "$2" in *receive-pack*) echo "{said}" >&2; exit 1;; esac; exec sh -c "$2"')
    monkeypatch.setenv("GIT_SSH_COMMAND", f"sh {ssh}")
    monkeypatch.setenv("GIT_SSH_VARIANT", "simple")
    assert check_remote(remote.url) == "main"
    with pytest.raises(MemoriaError, match=r"git\.read_only") as refusal:
        check_remote(f"localhost:{remote.path}")
    assert said.removeprefix("remote: ") in refusal.value.words and remote.everything() == b""


async def test_a_search_for_the_refused_note_goes_on_where_each_outage_left_it(home, remote, monkeypatch):
    remote.refuse("segredo")
    for title in ("O segredo", *"ABCDEFG"):
        await home.save(title)
    push, allowed = Remote.push, iter(())

    def two_pushes_a_round(*arguments):
        if next(allowed, None) is None:
            raise MemoriaError("git.unreachable", remote="", detail="")
        return push(*arguments)

    monkeypatch.setattr(Remote, "push", two_pushes_a_round)
    for _ in range(4):
        allowed = iter(range(2))
        with suppress(MemoriaError):
            await home.sync()
    assert (len(await home.memory.held()), len(remote.entries())) == (1, 7)
    assert remote.messages().count(PROBE) == 1 and b"segredo" not in remote.everything()


async def test_a_refused_note_is_found_without_ever_winning_two_races_in_a_row(
    home, remote, laptop, monkeypatch
):
    await home.save("Uma")
    await home.sync()
    remote.refuse("segredo")
    for title in ("Duas", "O segredo", "Três"):
        await home.save(title)
    push, numbers = Remote.push, itertools.count(2)

    def then_another_writer(*arguments):
        is_in_time = True
        try:
            return (is_in_time := push(*arguments))
        finally:
            if is_in_time:
                laptop.add(f"2026-03-18-{next(numbers):03}")

    monkeypatch.setattr(Remote, "push", then_another_writer)
    await home.sync()
    assert len(await home.news(Refused)) == 1 and {"Duas", "Três"} <= set(await home.ids())
    assert (await home.memory.status()).waiting == 0 and b"segredo" not in remote.everything()


@pytest.mark.parametrize("setback", ["race", "refusal"])
async def test_a_note_undone_between_two_pushes_of_a_round_stays_off_the_remote(
    home, remote, laptop, monkeypatch, setback
):
    await home.save("Uma")
    await home.sync()
    remote.refuse("segredo")
    mistake = await home.do(AddEntry(home.note("Engano")))
    await home.save("O segredo" if setback == "refusal" else "Duas")
    push, build, pushes = Remote.push, Replay.build, []

    def behind_another_writer(*arguments):
        if setback == "race" and not pushes:
            laptop.add("2026-03-18-007")
        pushes.append(arguments)
        return push(*arguments)

    def then_undo(replay, *arguments):
        build(replay, *arguments)
        if pushes:
            Submissions(replay.local).undo(mistake.change_id, "undo", "1")

    monkeypatch.setattr(Remote, "push", behind_another_writer)
    monkeypatch.setattr(Replay, "build", then_undo)
    assert (await home.sync()).waiting == 0
    assert b"engano" not in remote.everything().lower()


async def test_a_note_that_was_taken_back_is_not_said_to_have_moved(home, remote, laptop):
    await home.undo((await home.do(AddEntry(home.note("Engano")))).change_id)
    kept = await home.do(AddEntry(home.note("Certa")))
    for number in (1, 2):
        laptop.add(f"2026-03-18-00{number}")
    await home.sync()
    assert [news.change_id for news in await home.news(Renumbered)] == [kept.change_id]
