"""To whom a clause gives a task: "quem vai montar agora é o Wesley"."""

from bot.language.grammar.tables import grammar
from bot.language.suggest.owners import aligned, named


def new_owners(clause: str) -> list[str]:
    """As written, and in order. One of them may be who had it: "não fica com a Ana, fica com o Rui"."""
    scan = grammar().scan(clause)
    places = {*grammar().macro("before_an_owner").ends(scan, 0)}
    places |= {end - 1 for end in grammar().macro("taking_over").ends(scan, 0)}
    tokens = (scan.tokens[at] for at in sorted(places) if scan.tokens[at].kind == "@unknown")
    return [word for word in (clause[token.start : token.end] for token in tokens) if named(aligned(word))]
