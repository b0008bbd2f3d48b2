"""The rules of docs/architecture.md that the import contracts cannot see."""

import ast
import re
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

BOT = Path(__file__).parent.parent / "bot"
PROPOSALS = "conversation/proposals.py"
HOUSEKEEPING = {"features/contents/arrivals.py", "features/find/recap.py", "features/records.py"}
"""Changes that no user asked for, which have no card and no receipt."""


def dotted(node):
    return f"{dotted(node.value)}.{node.attr}" if isinstance(node, ast.Attribute) else getattr(node, "id", "")


@cache
def uses(path):
    """Each name that is imported, each dotted name, and each callee followed by its opening bracket."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    return {
        *(node.name for node in nodes if isinstance(node, ast.alias)),
        *(dotted(node) for node in nodes if isinstance(node, ast.Attribute)),
        *(f"{dotted(node.func)}(" for node in nodes if isinstance(node, ast.Call)),
    }


@pytest.mark.parametrize(
    ("folder", "ending", "allowed"),
    [
        ("dialogs", r"\.(memory|state)|(turn|actor)\.index|app\.records|\b(edit|write)_entry", set()),
        ("features", r"^(say|words|plain|Markup|name_kinds|locales(\.\w+)?)|error\.(words|markup)", set()),
        (".", r"(?<!proposals)\.submit", {PROPOSALS, *HOUSEKEEPING, "cli/commands/import_.py"}),
        (".", r"\.submit_part", {"features/importing/run.py"}),
        (".", r"\breceipt\(", {PROPOSALS, "conversation/receipts.py"}),
        (".", r"\bTurn(\(|\.unprompted)", {"conversation/reading.py"}),
    ],
    ids=[
        "storage through features",
        "features word nothing",
        "one place submits",
        "only an import goes in parts",
        "one place makes receipts",
        "no made-up turn",
    ],
)
def test_only_the_modules_whose_job_it_is_use_a_name(folder, ending, allowed):
    pattern = re.compile(f"(?:{ending})$")
    users = {path for path in (BOT / folder).rglob("*.py") if any(map(pattern.search, uses(path)))}

    assert {path.relative_to(BOT).as_posix() for path in users} == allowed


def declared_facts():
    """The scope of each `Fact(...)`, and the name after it where it stands for a single value."""
    for path in set(BOT.rglob("*.py")) - set(BOT.glob("released/*.py")):
        if "Fact(" in uses(path):
            nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
            names = {node.value: node.slice for node in nodes if isinstance(node, ast.Subscript)}
            for node in nodes:
                if isinstance(node, ast.Call) and dotted(node.func) == "Fact":
                    yield ast.literal_eval(node.args[0]), names[node].value if node in names else None


def test_no_two_declarations_of_facts_share_a_stored_value():
    declared = list(declared_facts())
    clashes = [
        scope
        for (scope, name), (other_scope, other_name) in combinations(declared, 2)
        if scope == other_scope and (name == other_name or None in (name, other_name))
    ]

    assert {("receipt", None), ("consolidation", "offset")} <= set(declared)
    assert clashes == []
