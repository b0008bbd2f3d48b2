import pycrfsuite
import pytest

from benchmarks.quality.sets import BLIND, DATA, read_lines
from bot.language.suggest.classifier import WEIGHTS, classify
from bot.language.suggest.pattern_phrases import describe
from bot.language.suggest.patterns import analyse
from bot.language.suggest.reading import read
from training import note_patterns


def test_the_shipped_weights_are_small_and_are_what_the_corpus_gives(tmp_path):
    """After a change to the corpus, the cues or the abbreviations, retrain."""
    note_patterns.train(tmp_path)
    retrained = pycrfsuite.Tagger()
    retrained.open(str(tmp_path / WEIGHTS))
    for note in note_patterns.written():
        described = describe(read(note.text))
        pattern, probability = classify(described)
        retrained.set([described])
        assert retrained.marginal(pattern.value, 0) == pytest.approx(probability, abs=0.02), note.text
    assert (note_patterns.MODELS / WEIGHTS).stat().st_size < 700_000


def test_no_blind_note_is_learnt():
    learnt = {note.text.lower() for note in (*note_patterns.written(), *note_patterns.tuned_on())}
    blind = {row["text"].lower() for path in BLIND.glob("notes*.jsonl") for row in read_lines(path)}
    assert blind
    assert not blind & learnt


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("cola branca em plástico descola no mesmo dia", "negation"),
        ("um aplicativo que avisa quando a ração está acabando", "idea"),
    ],
)
def test_a_pattern_that_no_phrase_states_is_found_but_is_not_certain(text, pattern):
    found = analyse(text)
    assert (found.likeliest, found.certain) == (pattern, False)


@pytest.mark.parametrize("text", ["", "🎉", "\ud83d", "a\x00b"], ids=range(4))
def test_a_note_with_no_words_to_go_by_is_plain(text):
    assert analyse(text).likeliest == "plain"


def test_an_unsure_guess_is_only_a_label():
    talk = [analyse(row["text"]) for row in read_lines(DATA / "utterances-chatter.jsonl")]
    unsure = [found for found in talk if found.likeliest != found.pattern]
    assert unsure
    assert all(found.pattern == "plain" and not found.lacks_reason for found in unsure)
