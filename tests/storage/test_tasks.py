import datetime as dt

import pytest

from storage.changes import LineEdit
from storage.entries import Entry
from storage.errors import MemoriaError
from storage.markdown import edit_entry, tasks
from storage.markdown.checkboxes import new_line, with_field
from storage.tasks import kind_of, todos_of

DAY = dt.date(2026, 3, 18)


def entry(text="", title="Nota", **extra):
    return Entry(date=DAY, title=title, summary=title, body=f"# {title}\n\n{text}\n", extra=extra)


def edited(body, *lines):
    return edit_entry(body.encode(), lines=lines, today=DAY).decode()


def test_checkboxes_are_found_where_the_tasks_plugin_finds_them():
    body = (
        "- [ ] a\n    * [x] b\n> [!todo]\n> + [/] c\n1. [-] d\n2) [ ] e ^bloco\n"
        "```\n- [ ] código\n```\n%%\n- [ ] comentário\n%%\n<!--\n- [ ] oculto\n-->\n"
        "- [link](x)\n-[ ] colado\n"
    )
    assert [(task.text, task.done) for task in tasks(body)] == list(
        zip("abcde", (0, 1, 0, 1, 0), strict=True)
    )


@pytest.mark.parametrize(
    "fields",
    [
        "[owner:: Priscila] 🔁 every month 📅 2026-03-27",
        "(owner:: [[Priscila]]) [repeat:: every month] [due:: 2026-03-27]",
    ],
)
def test_a_line_has_its_own_fields_and_inherits_the_rest(fields):
    one, other = todos_of(
        entry(f"- [ ] validar {fields}\n- [ ] enviar", due="2026-04-01", owner="Caio", project="Vetra")
    )
    assert (one.text, one.owner, one.due.day, one.repeats, one.project) == (
        "validar",
        "Priscila",
        27,
        "every month",
        "Vetra",
    )
    assert (other.owner, other.due.day) == ("Caio", 1)


@pytest.mark.parametrize(
    ("note", "kind"),
    [
        (entry(title="Pagar o IPVA"), "task"),
        (entry(title="Josué ficou de consertar a masseira"), "task"),
        (entry(title="Lista 3 de cálculo", due="2026-03-20"), "task"),
        (entry(title="Dentista", due="2026-03-20T14:00"), "event"),
        (entry("- [ ] café\n- [ ] filtro", title="Atacadão"), "list"),
        (entry(title="Celular do Zé: 9999-0000"), "reference"),
        (entry(title="Usar import", type="decision"), "reference"),
        (entry(title="Pagar o IPVA", kind="reference"), "reference"),
    ],
)
def test_a_missing_kind_is_inferred(note, kind):
    assert kind_of(note, tasks(note.body)) == kind


@pytest.mark.parametrize(
    "note", [entry(due="2026-02-31"), entry(due="logo"), entry("- [ ] pagar 📅 2026-13-01")]
)
def test_an_unreadable_date_leaves_the_task_undated(note):
    (todo,) = todos_of(note)
    assert todo.due is None and todo.bad_due


def test_fields_go_where_the_plugin_reads_them():
    line = new_line("validar", owner="Ana", repeat="every month", due=DAY)
    assert line == "- [ ] validar [owner:: Ana] 🔁 every month 📅 2026-03-18"
    assert with_field(line, "due", "") == "- [ ] validar [owner:: Ana] 🔁 every month"
    assert tasks("* [ ] a ^b")[0].ticked(DAY) == "* [x] a ✅ 2026-03-18 ^b"
    assert tasks("* [x] a ✅ 2026-03-18")[0].ticked(None) == "* [ ] a"


def test_an_edit_touches_one_line_and_never_one_that_begins_alike():
    body = "# L\n\n- [ ] pão de alho\n- [ ] pão\n- [ ] pão\n"
    assert (
        edited(body, LineEdit("- [ ] pão", "- [x] pão", twin=1))
        == "# L\n\n- [ ] pão de alho\n- [ ] pão\n- [x] pão\n"
    )
    assert (
        edited(body, LineEdit("- [ ] pão de alho", ""), LineEdit("", "- [ ] sal"))
        == "# L\n\n- [ ] pão\n- [ ] pão\n- [ ] sal\n"
    )


def test_a_line_ticked_elsewhere_is_left_and_one_reworded_elsewhere_is_refused():
    tick = LineEdit("- [ ] pão", "- [x] pão ✅ 2026-03-18")
    assert edited(body := "# L\n\n- [x] pão ✅ 2026-03-17\n", tick) == body
    with pytest.raises(MemoriaError):
        edited("# L\n\n- [ ] pão de alho\n", tick)
