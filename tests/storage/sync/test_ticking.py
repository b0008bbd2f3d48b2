"""Two writers tick lines of one entry, through real git."""

import pytest

from bot.conversation.actor import Actor
from bot.features.lists import with_items
from bot.features.tasks import changes
from storage.tasks import todos_of
from tests.support.chat import Chat

LINES = ("ligar pro Caio", "pagar o boleto", "enviar a ata", "revisar o painel")


@pytest.fixture
def path(laptop):
    return laptop.add("2026-03-16-001", "Pendências", "\n".join(f"- [ ] {line}" for line in LINES))


@pytest.fixture
async def bots(tmp_path, remote, path):
    async with Chat(tmp_path / "a", remote=remote.url) as a, Chat(tmp_path / "b", remote=remote.url) as b:
        await publish(a, b)
        yield a, b


async def tick(bot, path, number):
    actor = Actor.unprompted(bot.app, "7")
    (entry,) = await bot.index.find(path)
    todo = next(todo for todo in todos_of(entry) if todo.text == LINES[number] and not todo.done)
    await bot.memory.submit(actor.change(*await changes.ticked(bot.app, [todo], actor.today)))


def tick_by_hand(bot, path, number):
    file = bot.settings.home / "repo" / path
    file.write_text(file.read_text().replace(f"[ ] {LINES[number]}", f"[x] {LINES[number]}"))


async def publish(*bots):
    for bot in (*bots, *bots):
        await bot.memory.sync(thorough=True)


async def assert_ticked(bots, remote, path, numbers):
    text = remote.read(path).decode()
    boxes = [line.partition(" ✅")[0] for line in text.splitlines() if line.startswith("- [")]
    assert boxes == [f"- [{'x' if n in numbers else ' '}] {line}" for n, line in enumerate(LINES)]
    assert "status: aberto" in text
    for bot in bots:
        status = await bot.memory.status()
        assert (status.waiting, status.parked) == (0, 0)
        assert (bot.settings.home / "repo" / path).read_text() == text


@pytest.mark.parametrize("numbers", [(0, 3), (1, 2), (2, 1), (1, 1)], ids=str)
async def test_two_bots_both_win_even_on_different_days(bots, remote, path, numbers):
    bots[1].clock.advance(days=1)
    for bot, number in zip(bots, numbers, strict=True):
        await tick(bot, path, number)
    await publish(*bots)
    await assert_ticked(bots, remote, path, numbers)


async def test_a_bot_and_a_laptop_tick_neighbours(bots, laptop, remote, path):
    await tick(bots[0], path, 1)
    laptop.edit(path, f"[ ] {LINES[2]}", f"[x] {LINES[2]} ✅ 2026-03-17")
    await publish(*bots)
    await assert_ticked(bots, remote, path, (1, 2))


@pytest.mark.parametrize("hand_first", [True, False])
async def test_a_hand_in_the_clone_its_bot_and_another_bot_all_win(bots, remote, path, hand_first):
    a, b = bots
    if hand_first:
        tick_by_hand(a, path, 1)
    await tick(a, path, 0)
    if not hand_first:
        tick_by_hand(a, path, 1)
    await tick(b, path, 2)
    await publish(b, a)
    await assert_ticked(bots, remote, path, (0, 1, 2))


async def test_a_hand_in_the_clone_and_a_laptop_tick_neighbours(bots, laptop, remote, path):
    tick_by_hand(bots[0], path, 1)
    laptop.edit(path, f"[ ] {LINES[2]}", f"[x] {LINES[2]}")
    await publish(*bots)
    await assert_ticked(bots, remote, path, (1, 2))


async def test_an_item_that_two_bots_add_is_there_once(bots, remote, path):
    for bot in bots:
        (entry,) = await bot.index.find(path)
        await bot.memory.submit(Actor.unprompted(bot.app, "7").change(with_items(entry, ["leite"])[0]))
    await publish(*bots)
    assert remote.read(path).decode().count("leite") == 1
