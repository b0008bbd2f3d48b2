from storage.search.meaning.passages import entry_passages, passages, spelled_out
from tests.support.notes import note


def test_abbreviations_are_spelled_out_but_not_inside_names():
    assert spelled_out("pq vc usa o q.py e a licença Pro") == "porque você usa o q.py e a licença Pro"


def test_passages_hold_whole_sentences_and_lose_nothing():
    text = " ".join(f"Frase número {n} da nota." for n in range(100))
    found = passages(text)
    assert len(found) > 1
    assert " ".join(found) == text
    assert all(passage.endswith(".") for passage in found)


def test_a_huge_note_is_sampled_from_start_to_end():
    found = passages("\n".join(f"{n} " * 70 for n in range(1000)))
    assert (len(found), found[0][:2], int(found[-1].split()[0]) > 990) == (200, "0 ", True)


def test_a_title_is_read_only_when_it_adds_something():
    assert entry_passages(note("a", "", title="Seguro do carro"), "vence em maio") == [
        "Seguro do carro. vence em maio"
    ]
    assert entry_passages(note("a", "", title="Nota 12"), "vence em maio") == ["vence em maio"]
