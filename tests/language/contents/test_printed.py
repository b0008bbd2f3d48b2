import datetime as dt
from zoneinfo import ZoneInfo

import pytest

from bot.language.contents.printed import printed_deadline

NOW = dt.datetime(2026, 3, 18, 10, tzinfo=ZoneInfo("America/Sao_Paulo"))


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("Emissão 15/03/2026\nVENCIMENTO: 10/04/2026\nPróxima leitura 14/04/2026", "2026-04-10"),
        ("Emissão Vencimento Valor\n18/03/2026 05/04/2026 R$ 187,45", "2026-04-05"),
        (
            "Pagável em qualquer banco até o vencimento\nBanco do Vale\nAgência 1\nVenc. 02.04.2026",
            "2026-04-02",
        ),
        ("Sua fatura vence em 7 ABR 2026", "2026-04-07"),
        ("Chá de bebê\nConfirme até 30/03\nSábado, 11 de abril\nàs 16h30", "2026-04-11T16:30"),
        ("CONVOCAÇÃO\nAssembleia em 25/03, 19:00", "2026-03-25T19:00"),
        ("Casamento de Ana e Rui\n1º de maio de 2027", "2027-05-01"),
        ("Vencimento 10/03/2026\nPróxima leitura 14/04/2026", None),
        ("Vencimento 31/02/2027", None),
        ("Comprovante de pagamento\nVencimento 10/04/2026", None),
        ("Iogurte natural\nValidade 10/04/2026", None),
        ("Festa junina\n20 de junho de 2025", None),
        ("", None),
    ],
)
def test_the_date_of_a_bill_or_an_invitation(text, due):
    found = printed_deadline(text, NOW)
    assert (found and found.due) == due
