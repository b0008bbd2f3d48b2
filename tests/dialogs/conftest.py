from datetime import date

import pytest


@pytest.fixture
async def entries(chat):
    """Newest first."""
    notes = [
        ("congelar o escopo do painel", {"category": "Gestão", "priority": "alta"}),
        ("vaga de analista pleno", {"category": "Gestão"}),
        ("revisar o escopo da auditoria", {"category": "Gestão", "status": "em_discussao"}),
        ("trocar o gateway de máquina", {"status": "resolvido", "resolution": "foi para o servidor"}),
        ("renovar o certificado", {}),
        ("tema escuro nos painéis", {"status": "arquivado"}),
    ]
    return [
        await chat.seed(text, date=date(2026, 3, 17 - 2 * n), **more) for n, (text, more) in enumerate(notes)
    ]
