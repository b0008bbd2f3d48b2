import pytest

from bot.language.find.likeness import alike, presence, terms_of

HELD = terms_of(
    "Paguei o boleto do condomínio, fiz as compras e levei o carro à oficina. "
    "Reunião com a contadora sobre os impostos: ir ao cartório, sala 12B, gás."
)


@pytest.mark.parametrize(
    "said",
    [
        "pagamento boletos",
        "ocndominio vondominio condominoi",
        "fazer automóvel",
        "contad 12B gas 12",
        "zebra",
    ],
)
def test_presence_is_the_best_likeness_among_all_the_words(said):
    for term in terms_of(said):
        assert presence(term, HELD) == max(alike(term, other) for other in HELD)
