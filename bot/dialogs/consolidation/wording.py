"""How proposals read on a phone: all of them at a glance, one in full, and what came of them."""

from collections.abc import Collection, Sequence

from markupsafe import Markup

from bot.conversation.wording import and_more, lines, paragraphs
from bot.dialogs.remind.times import repetition
from bot.features.consolidation.findings import Finding
from bot.features.consolidation.plan import Outcome
from bot.features.layers.files import FOLDER, layer_of
from locales import say, words
from storage.text import shorten

_GLANCE_LINES, _GLANCE_CHARACTERS = 2, 160
_FULL_LINES, _FULL_CHARACTERS = 8, 4000
_FOLDED_FROM = 500
_LONGEST_TARGET = 80


def overview(heading: Markup, findings: Sequence[Finding], hidden: Collection[int] = ()) -> Markup:
    """Up to two proposals are shown in full. More are cut short, so that seven fit one message.

    Leaving out the indexes in `hidden` does not renumber the others.
    """
    shown = {at + 1: finding for at, finding in enumerate(findings) if at not in hidden}
    return paragraphs(heading, *(proposal(one, n, brief=len(shown) > 2) for n, one in shown.items()))


def proposal(finding: Finding, number: int = 0, *, brief: bool = False) -> Markup:
    values = {**finding.values, "count": finding.count}
    return lines(
        say(
            "consolidation.numbered" if number else "consolidation.single",
            n=number,
            verb=words(f"consolidation.verb.{finding.verb}"),
            title=_title(finding),
        ),
        say("consolidation.target", target=target(finding)),
        say("consolidation.reason", reason=say(f"consolidation.{finding.kind}.reason", **values)),
        difference(finding, brief=brief),
    )


def summary(heading: Markup, results: Sequence[tuple[Finding, Outcome]]) -> Markup:
    """A line for each proposal. Those that changed something come first, and only they get a tick."""
    ordered = sorted(results, key=lambda result: result[1] != Outcome.APPLIED)
    return paragraphs(heading, lines(*(_outcome(*result) for result in ordered)))


def _outcome(finding: Finding, outcome: Outcome) -> Markup:
    what = _title(finding)
    if outcome == Outcome.APPLIED:
        what = say(f"consolidation.{finding.kind}.done", **finding.values, count=finding.count)
    if finding.subject:
        what = say("consolidation.about", what=what, subject=shorten(finding.subject, _LONGEST_TARGET))
    elif finding.target:
        what = say("consolidation.at", what=what, target=target(finding))
    return say(f"consolidation.outcome.{outcome}", what=what)


def target(finding: Finding) -> str:
    if finding.timing:
        return words("consolidation.your_reminders")
    if not finding.target:
        return words("consolidation.entries", count=finding.count)
    return place_name(finding.target, finding.section)


def place_name(path: str, section: str = "") -> str:
    """`MEMORY.md → Regras (camada 2)`."""
    name = shorten(" → ".join(filter(None, (path.removeprefix(f"{FOLDER}/"), section))), _LONGEST_TARGET)
    layer = layer_of(path)
    return name if layer is None else words("consolidation.in_layer", name=name, layer=int(layer))


def _title(finding: Finding) -> Markup:
    return say(f"consolidation.{finding.kind}.title", **finding.values, count=finding.count)


def difference(finding: Finding, *, brief: bool = False) -> Markup:
    after = finding.after
    if finding.timing:
        after = tuple(
            words("consolidation.repeating", when=repetition(finding.timing), text=text) for text in after
        )
    text = lines(
        _side("before", finding.before, finding.unlisted, brief=brief), _side("after", after, 0, brief=brief)
    )
    tag = Markup("<blockquote expandable>" if len(text) > _FOLDED_FROM else "<blockquote>")
    return tag + text + Markup("</blockquote>")


def _side(side: str, texts: Sequence[str], unlisted: int, *, brief: bool) -> Markup:
    if not texts:
        return say(f"consolidation.{side}", text=say(f"consolidation.{side}_nothing"))
    most = _GLANCE_LINES if brief else _FULL_LINES
    if brief:
        shown = [shorten(text, _GLANCE_CHARACTERS // min(len(texts), most)) for text in texts[:most]]
    else:
        room = _FULL_CHARACTERS if len(texts) == 1 else _FULL_CHARACTERS // _FULL_LINES
        shown = [text if len(text) <= room else shorten(text, room) for text in texts[:most]]
    if len(texts) == 1:
        return say(f"consolidation.{side}", text=shown[0])
    rest = and_more(len(texts) - len(shown) + unlisted)
    return lines(say(f"consolidation.{side}", text="").strip(), *(f"• {text}" for text in shown), rest)
