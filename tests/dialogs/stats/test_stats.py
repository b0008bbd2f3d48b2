import datetime as dt
import io
import json

import pytest
from PIL import Image

from bot.features.stats import chart
from tests.support.chat import Chat
from tests.support.remotes import BareRemote, Laptop, entry_file


def picture(seen):
    (file,) = seen.files
    assert file.photo
    return Image.open(io.BytesIO(file.content))


@pytest.mark.parametrize("order", ["/session-memoria stats", "/stats", "quantas notas eu tenho?"])
async def test_every_section_is_there(chat, order):
    await chat.seed("a", date=dt.date(2025, 12, 9), category="Gestão", tags=("rh", "ferias"))
    await chat.seed("b", date=dt.date(2026, 2, 1), category="Gestão", tags=("rh",), status="resolvido")
    await chat.seed("c", category="Python")
    await chat.seed("d", category="Gestão")

    seen = await chat.send(order)

    for section in (
        "Total: 4 notas\nTamanho: ",
        "Última: 2026-03-18-002 (18/03/2026)\nNível de alerta: normal",
        "Por categoria\nGestão: 3 (75%)\nPython: 1 (25%)",
        "Por status\n🔴 aberto: 3 (75%)\n🟢 resolvido: 1 (25%)",
        "mar/2026: 2\nfev/2026: 1\njan/2026: 0\ndez/2025: 1\nnov/2025: 0\nout/2025: 0\n",
        "#rh (2) · #ferias (1)",
        # 4 notes in 100 days, and 184 days to come.
        "Média por dia: 0,04\nEm 6 meses: ~11 notas",
    ):
        assert section in seen
    assert "Recomendações" not in seen
    assert picture(seen).width == chart.WIDTH


async def test_an_empty_memory_has_no_chart(chat):
    seen = await chat.send("/stats")
    assert "0 notas" in seen and not seen.files


async def test_a_first_day_is_not_passed_off_as_a_trend(chat):
    await chat.seed("a")
    seen = await chat.send("/stats")
    assert "Total: 1 nota\n" in seen and "ainda é um chute" in seen


@pytest.mark.parametrize(
    ("warning", "critical", "level", "advice"),
    [
        (50, 900, "normal", "chega a 50 notas em abr/2026"),
        (20, 900, "atenção", "faxina"),
        (5, 20, "crítico", "arquiva"),
    ],
)
async def test_recommendations_follow_the_thresholds(tmp_path, warning, critical, level, advice):
    remote = BareRemote(tmp_path / "remote.git")
    files = dict(entry_file(f"2026-03-01-{number:03}") for number in range(1, 21))
    settings = {"settings": {"alert_thresholds": {"warning": warning, "critical": critical}}}
    Laptop(remote, tmp_path / "laptop").push({**files, ".metadata": json.dumps(settings)})
    async with Chat(tmp_path / "home", remote=remote.url) as chat:
        seen = await chat.send("/stats")
    assert level in seen and advice in seen
    assert "maioria das notas está em aberto" in seen and "Mais da metade está em Outros" in seen


async def test_an_unreachable_remote_is_admitted(tmp_path):
    async with Chat(tmp_path / "home", remote=str(tmp_path / "missing.git")) as chat:
        await chat.seed("a")
        seen = await chat.send("/stats")
    assert "Total: 1 nota" in seen and "pode faltar alguma novidade" in seen


async def test_many_odd_categories_and_statuses_still_fit(tmp_path):
    remote = BareRemote(tmp_path / "remote.git")
    files = dict(
        entry_file(f"2026-03-01-{n:03}", category=f"<i>Área</i> 🚀 {n} {'longa ' * 30}", status=f"fase {n}")
        for n in range(1, 21)
    )
    Laptop(remote, tmp_path / "laptop").push(files)
    async with Chat(tmp_path / "home", remote=remote.url) as chat:
        seen = await chat.send("/stats")
    assert "&lt;i&gt;Área" in seen.replies[0].text and "demais: 9 (45%)" in seen
    image = picture(seen)
    assert image.height <= chart.HEIGHT
    for margin in ((0, image.height - 12, image.width, image.height), (image.width - 24, 0, *image.size)):
        assert image.crop(margin).convert("L").getextrema() == (255, 255)


@pytest.mark.parametrize("weight", ["Regular", "Semibold", "Bold"])
def test_the_font_has_every_portuguese_letter(weight):
    font = chart.font(36, weight)
    shapes = [bytes(font.getmask(letter)) for letter in "\uffffáàâãçéêíóôõúüÁÃÇÉÕ…"]
    assert len(set(shapes)) == len(shapes)
