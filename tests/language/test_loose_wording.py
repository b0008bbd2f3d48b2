"""Requests too loosely worded for a pattern of their own."""

import datetime as dt
from zoneinfo import ZoneInfo

import pytest

from bot.language.parser import parse
from bot.language.parsing.slots import as_json

NOW = dt.datetime(2026, 3, 18, 10, tzinfo=ZoneInfo("America/Sao_Paulo"))


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("desfaz aí que eu errei", "undo", {}),
        ("tenho muita nota? quantas?", "stats", {}),
        ("minhas notas tão uma zona, arruma", "consolidate", {}),
        ("desembucha logo essas pendências, por favor", "recap", {"status": "aberto"}),
        ("não acho a nota do wifi", "search", {"query": "wifi"}),
        ("me lembra qual era o nome do contador", "search", {"query": "nome do contador"}),
        ("algum registro de problema no certificado", "search", {"query": "problema no certificado"}),
        ("Xavier, cadê o contrato do aluguel", "search", {"query": "contrato do aluguel"}),
        (
            "slc me lembra amanhã de pagar a fatura",
            "remind",
            {"content": "pagar a fatura", "day": "2026-03-19"},
        ),
        ("adianta o resumo pra mais cedo, por favor", "schedule", {"action": "change"}),
        ("guarda com carinho que o prazo mudou", "save", {"content": "o prazo mudou"}),
        ("acabei de sair da reunião, anota que o prazo mudou", "save", {"content": "o prazo mudou"}),
    ],
)
def test_a_loose_request_is_read(text, intent, slots):
    assert as_json(parse(text, NOW)) == {"intent": intent, "slots": slots}
