import pytest

from benchmarks.quality import answers
from benchmarks.quality.sets import DATA, read_lines
from storage.search.meaning.model import Reranker


async def test_a_reranker_that_cannot_be_had_says_why(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    reranker = Reranker(str(tmp_path))
    assert not await reranker.load()
    assert "MEMORIA_RERANKER" in reranker.problem


@pytest.mark.parametrize("embeddings", ["off", pytest.param("", marks=pytest.mark.semantic)])
async def test_short_notes_are_answered_and_missing_answers_admitted(embeddings):
    notes, questions = (read_lines(DATA / "answers" / f"{name}.jsonl") for name in ("docs", "queries"))
    outcomes = await answers.ask(notes, questions, embeddings)
    right = [each.has_answer and not each.admits for each in outcomes if each.question["answers"]]
    admitted = [each.admits for each in outcomes if not each.question["answers"]]
    assert sum(right) >= 0.8 * len(right)
    assert sum(admitted) >= 0.9 * len(admitted)
