"""What a message holds besides its text, and the messages that nobody wrote."""

import pytest

from bot.channels.telegram.parts import read_part
from bot.features.save.checklists import carried_over
from storage.markdown import own_words

VCARD = (
    "BEGIN:VCARD\r\nVERSION:2.1\r\nN:Lima;Ana;;;\r\nFN:Ana Lima\r\nTEL;CELL:(11) 90000-0000\r\n"
    "item1.TEL;TYPE=WORK:+55 11 3000-0000\r\nEMAIL:ana@exam\r\n ple.com\r\nORG:Lima\\, Contadores;\r\n"
    "ADR;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:;;Rua Tr=C3=AAs;S=C3=A3o =\r\nPaulo;;;\r\n"
    "PHOTO;ENCODING=BASE64:AAAA\r\n BBBB\r\n\r\nNOTE:só de manhã\\nsala 4\r\nEND:VCARD"
)


def checklist(*names, done=()):
    tasks = [{"id": at, "text": name} for at, name in enumerate(names, 1)]
    ticked = [task | {"completion_date": 5} if task["text"] in done else task for task in tasks]
    return {"title": "Mudança", "tasks": ticked}


def test_a_contact_keeps_what_its_vcard_adds():
    contact = {"first_name": "Ana", "phone_number": "+5511900000000", "vcard": VCARD}

    assert read_part({"contact": contact}).shared.split("\n") == [
        "👤 Ana: +5511900000000",
        "- Telefone: +55 11 3000-0000",
        "- E-mail: ana@example.com",
        "- Empresa: Lima, Contadores",
        "- Endereço: Rua Três, São Paulo",
        "- Observação: só de manhã sala 4",
    ]


def test_a_vcard_line_that_breaks_the_rules_costs_no_other():
    vcard = "TITLE;QUOTED-PRINTABLE:S=EDndica\nsem dois pontos\nURL:https\\://example.com"
    contact = {"first_name": "Ana", "phone_number": "1", "vcard": vcard}

    values = [line.partition(": ")[2] for line in read_part({"contact": contact}).shared.split("\n")]
    assert values == ["1", "Síndica", "https://example.com"]


def test_a_poll_keeps_its_description_links_answer_and_picture():
    poll = {
        "question": "Qual dia?",
        "description": "veja a pauta",
        "description_entities": [{"type": "text_link", "offset": 7, "length": 5, "url": "https://a.example"}],
        "media": {"photo": [{"file_id": "p"}]},
        "options": [{"text": "terça", "media": {"link": {"url": "https://b.example"}}}, {"text": "quinta"}],
        "correct_option_ids": [1],
        "explanation": "terça é feriado",
    }

    part = read_part({"poll": poll})

    assert part.shared == (
        "Qual dia?\nveja a [pauta](https://a.example)\n- terça https://b.example\n"
        "- quinta (resposta certa)\n\nterça é feriado"
    )
    assert [file.file_id for file in part.files] == ["p"]


async def test_a_forward_keeps_the_links_on_its_buttons_and_in_its_preview(bot, phone):
    buttons = [
        [
            {"text": "Quero participar", "url": "https://example.com/oficina"},
            {"text": "👍", "callback_data": "1"},
        ],
        [{"text": "Cupom", "copy_text": {"text": "OFICINA10"}}],
    ]
    preview = {"url": "https://example.com/cartaz"}
    phone.forward("Oficina sábado", reply_markup={"inline_keyboard": buttons}, link_preview_options=preview)

    [message] = await bot.heard()

    assert message.shared[0].text == (
        "Oficina sábado\n\n[Quero participar](https://example.com/oficina)\nCupom: OFICINA10\n"
        "https://example.com/cartaz"
    )


async def test_service_messages_get_no_answer(bot, phone):
    for name in (
        "forum_topic_created",
        "forum_topic_edited",
        "gift",
        "checklist_tasks_added",
        "users_shared",
    ):
        phone.send(**{name: {"name": "Obra"}})
        phone.api.phone(6006).send(**{name: {"name": "Obra"}})

    assert await bot.heard() == []
    assert not phone.api.called("sendMessage")


async def test_a_checklist_is_followed_on_its_card_and_in_its_note(bot, phone):
    sent = phone.send(checklist=checklist("caixas", "frete"))
    await phone.read("frete")
    sent = phone.edit(sent, checklist=checklist("caixas", "frete", "chaves"))
    await phone.read("chaves")
    await phone.say("sim", expect="Registrado")
    key = (await bot.app.memory.index.identical("Mudança\n- [ ] caixas\n- [ ] frete\n- [ ] chaves")).key

    phone.send(checklist_tasks_done={"checklist_message": sent, "marked_as_done_task_ids": [2]})
    await bot.idle()
    sent = phone.edit(sent, checklist=checklist("caixas", "frete", "chaves", done=["frete"]))
    phone.send(checklist_tasks_added={"checklist_message": sent, "tasks": [{"id": 4, "text": "gás"}]})
    await bot.idle()

    entry = await bot.app.memory.index.identical(
        "Mudança\n- [ ] caixas\n- [x] frete\n- [ ] chaves\n- [ ] gás"
    )
    assert entry.key == key
    assert "- [x] frete" in own_words(entry)
    assert await bot.app.memory.index.total() == 1


async def test_ticking_a_checklist_that_was_not_kept_offers_nothing(bot, phone):
    sent = phone.send(checklist=checklist("caixas"))
    await phone.read("caixas")
    await phone.tap("Cancelar")
    before = list(phone.texts)

    phone.edit(sent, checklist=checklist("caixas", done=["caixas"]))
    await bot.idle()

    assert phone.texts == before


@pytest.mark.parametrize(
    ("after", "merged"),
    [
        ("T\n- [ ] a\n- [x] b", "T\n- [x] a ✅ 2026-03-18\n- [x] b\n- [ ] meu"),
        ("T\n- [ ] a\n- [ ] b\n- [ ] c", "T\n- [x] a ✅ 2026-03-18\n- [ ] b\n- [ ] c\n- [ ] meu"),
        ("T\n- [ ] b", "T\n- [ ] b\n- [ ] meu"),
    ],
)
def test_what_was_ticked_or_added_in_the_note_survives_an_edit_of_the_checklist(after, merged):
    current = "T\n- [x] a ✅ 2026-03-18\n- [ ] b\n- [ ] meu"

    assert carried_over("T\n- [ ] a\n- [ ] b", after, current) == merged
