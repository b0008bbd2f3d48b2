"""Search by meaning. The life of the vectors is tested on a tiny model, and their worth on the real one."""

import asyncio
import io
import json
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from benchmarks.quality import retrieval
from locales import phrases
from storage.entries import Filters
from storage.index import Index
from tests.support.notes import found, note

WIDTH = 64
STORM = (
    "Na volta, um raio atingiu o poste da esquina e o bairro inteiro ficou no escuro por seis horas. "
    "Chovia e ventava muito, e a companhia elétrica só religou a rede de madrugada."
)


def write_tiny_model(folder, seed):
    """An untrained XLM-R of one layer, in the files that sentence-transformers writes."""
    numpy, sentencepiece = pytest.importorskip("numpy"), pytest.importorskip("sentencepiece")
    pytest.importorskip("ctranslate2")
    from safetensors.numpy import save_file

    shapes = {
        f"embeddings.{name}_embeddings.weight": (300, WIDTH) for name in ("word", "position", "token_type")
    }
    linear = "attention.self.query attention.self.key attention.self.value attention.output.dense"
    for name in (*linear.split(), "intermediate.dense", "output.dense"):
        shapes |= {f"encoder.layer.0.{name}.weight": (WIDTH, WIDTH), f"encoder.layer.0.{name}.bias": (WIDTH,)}
    for name in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"):
        shapes |= {f"{name}.LayerNorm.weight": (WIDTH,), f"{name}.LayerNorm.bias": (WIDTH,)}
    random = numpy.random.default_rng(seed)
    (folder / "1_Pooling").mkdir(parents=True)
    save_file(
        {name: random.normal(size=size).astype("f4") for name, size in shapes.items()},
        folder / "model.safetensors",
    )
    config = {"model_type": "xlm-roberta", "hidden_act": "gelu", "hidden_size": WIDTH, "pad_token_id": 1}
    config |= {"num_hidden_layers": 1, "num_attention_heads": 2, "layer_norm_eps": 1e-12}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "1_Pooling/config.json").write_text("{}")
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(phrases("search_background")),
        model_writer=(pieces := io.BytesIO()),
        vocab_size=200,
        minloglevel=2,
    )
    (folder / "sentencepiece.bpe.model").write_bytes(pieces.getvalue())
    return str(folder)


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    return folder, [write_tiny_model(folder / f"tiny{seed}", seed) for seed in (1, 2)]


@pytest.fixture
def tiny(models, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_: models[0] / "session-memoria")
    monkeypatch.setenv("XDG_CACHE_HOME", str(models[0]))
    return models[1]


@asynccontextmanager
async def opened(tmp_path, model):
    index = await Index.open(tmp_path / "index.db", model)
    try:
        yield index
    finally:
        await index.close()


async def vectors_made(index):
    steps = [(0, 0)]
    await index.update_vectors(lambda *step: steps.append(step))
    assert steps[-1][0] == steps[-1][1]
    return steps[-1][0]


async def test_vectors_outlive_updates_and_rebuilds_but_not_a_new_text_or_model(tmp_path, tiny):
    entries = [note(str(n), f"nota sobre o assunto {n}") for n in range(20)]
    async with opened(tmp_path, tiny[0]) as index:
        await index.apply(entries)
        assert await vectors_made(index) == 20
        await index.clear()
        await index.apply([replace(entry, status="resolvido") for entry in entries], marks={"tip": "1"})
        await index.apply([note("0", "outro texto")])
        assert await vectors_made(index) == 1
    async with opened(tmp_path, tiny[1]) as index:
        assert await vectors_made(index) == 20
    async with opened(tmp_path, tiny[0]) as index:
        assert await vectors_made(index) == 20, "the first model's vectors should have been dropped"


async def test_words_work_before_the_model_and_the_background_catches_up(tmp_path, tiny):
    async with opened(tmp_path, tiny[0]) as index:
        await index.apply([note("a", "gateway")])
        assert (index.model.encoder, await found(index, "gateway")) == (None, ["a"])
        background = asyncio.create_task(index.keep_vectors())
        await index.load_model()
        await index.apply([note("b", "e o que é que tem")])
        async with asyncio.timeout(30):
            while "b" not in await found(index, "e o que é que tem"):
                await asyncio.sleep(0.02)
        background.cancel()
        assert index.model.encoder.encode(["x", ""]).shape == (2, WIDTH)


async def test_a_damaged_conversion_is_made_again(tmp_path, tiny):
    async with opened(tmp_path, tiny[1]) as index:
        await index.load_model()
    (index.model.folder / "model.bin").write_bytes(b"")
    async with opened(tmp_path, tiny[1]) as index:
        assert await index.load_model()


async def test_a_model_that_cannot_be_used_is_explained_and_words_still_work(tmp_path, tiny):
    async with opened(tmp_path, str(tmp_path)) as index:
        await index.apply([note("a", "gateway")])
        assert await vectors_made(index) == 0
        assert "config.json" in index.model.problem
        assert await found(index, "gateway") == ["a"]


@pytest.mark.semantic
async def test_a_note_is_found_by_meaning_within_filters_and_deep_in_a_long_text(tmp_path):
    minutes = "Falamos das metas de vendas do trimestre e do novo escritório. " * 40
    async with opened(tmp_path, "") as index:
        await index.apply(
            [
                note("short", "a gata está vomitando desde ontem", tags=("casa",)),
                note("long", minutes + "\n" + STORM),
                note("other", "usar rebase antes de abrir o pull request"),
            ]
        )
        await index.update_vectors()
        assert (await index.search("lightning storm and power outage"))[0].entry.path == "long"
        assert {hit.entry.path for hit in await index.search("tempestade", Filters(tag="casa"))} <= {"short"}
        assert await found(index, "campeonato de xadrez") == []


@pytest.mark.semantic
@pytest.mark.parametrize("prefix", ["", "search_voices_", "search_fresh_"])
async def test_the_quality_targets_hold(prefix):
    files = (retrieval.DATA / f"{prefix}{name}.jsonl" for name in ("notes", "queries"))
    figures = retrieval.short_note_figures(await retrieval.run(*files, ""))
    assert figures["hit@5"] >= 0.9
    assert figures["literal with a confident hit"] >= 0.9
    assert figures["absent with no confident hit"] >= 0.8
