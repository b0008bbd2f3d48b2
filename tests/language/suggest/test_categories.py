import pytest

from benchmarks.quality.sets import DATA, read_lines
from bot.language.suggest.categories import score_categories

TECHNICAL = {"Power BI", "Python", "Git"}


def category(text):
    scores = score_categories(text)
    return max(scores, key=scores.get)


@pytest.mark.parametrize("word", ["medida", "filtro", "coluna", "cartão", "ramo", "tag", "pacote", "classe"])
def test_an_ambiguous_word_alone_picks_no_technical_category(word):
    assert category(f"ver {word} amanhã") not in TECHNICAL


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("limite do cartão subiu", "Pessoal"),
        ("dor na coluna voltou", "Pessoal"),
        ("o ramo de flores chega sábado", "Pessoal"),
        ("a vaga da garagem é a 42", "Pessoal"),
        ("abriu uma vaga", "Gestão"),
        ("a medida ignora o filtro", "Power BI"),
        ("o painel não atualizou", "Power BI"),
        ("documentar a classe", "Python"),
    ],
)
def test_the_words_around_it_settle_its_sense(text, expected):
    assert category(text) == expected


def test_everyday_notes_stay_out_of_the_technical_categories():
    notes = [note for note in read_lines(DATA / "notes-everyday.jsonl") if note["category"] not in TECHNICAL]
    assert sum(category(note["text"]) in TECHNICAL for note in notes) <= 0.04 * len(notes)
