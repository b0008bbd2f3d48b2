"""Reviewing a batch of proposals: all at once, one by one, or not at all.

Whatever is approved becomes a single change, whose ID is the batch's. So nothing is applied twice, and
one undo takes all of it back. The answers given so far travel in the buttons.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from markupsafe import Markup

from bot.conversation import proposals, routes
from bot.conversation.actor import Actor
from bot.conversation.buttons import button
from bot.conversation.messages import Button, Reply, Role
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.conversation.wording import paragraphs
from bot.dialogs.consolidation import wording
from bot.dialogs.consolidation.choices import read_choice
from bot.features.consolidation.findings import Finding
from bot.features.consolidation.marker import closing_operations
from bot.features.consolidation.plan import Outcome, plan
from bot.features.consolidation.rejections import remember_rejection
from bot.features.sync.syncing import catch_up
from locales import say
from storage.changes import Change, Operation, PutFile
from storage.secrets import secret_kinds
from storage.sync.screening import secrets_in

Rows = tuple[tuple[Button, ...], ...]


class Origin(StrEnum):
    CONSOLIDATION = "consolidation"
    ASSISTANT = "assistant"
    REQUEST = "request"
    """The user asked for this very thing, so a "no" is not remembered against it."""


_SUBJECTS = {
    Origin.CONSOLIDATION: "chore(session-memoria): consolidate the memory",
    Origin.ASSISTANT: "update(session-memoria): apply an assistant's proposals",
    Origin.REQUEST: "update(session-memoria): {kinds}",
}


class Verdict(StrEnum):
    APPROVE = "approve"
    ALTERNATIVE = "alternative"
    REJECT = "reject"
    SKIP = "skip"


@dataclass(frozen=True)
class Batch:
    id: str
    origin: Origin
    heading: Markup
    findings: tuple[Finding, ...]
    done: Markup | None = None
    """The receipt, where a table of outcomes would be too much."""
    rejected: tuple[int, ...] = ()
    """The indexes of the findings turned down in words while the others still wait."""

    def removes(self, verdicts: Sequence[str]) -> bool:
        """Whether these verdicts would take away a note or a line."""
        return any(finding.removes for finding in _approved(self, verdicts).values())

    @property
    def secrets(self) -> tuple[str, ...]:
        return secret_kinds(*(text for finding in self.findings for text in finding.new_texts))


async def offer(actor: Actor, batch: Batch, extra: Rows = ()) -> Reply:
    """Show `batch` as a card. `extra` are the caller's own buttons."""
    await actor.app.drafts.put(batch.id, actor.user, batch)
    first, *others = batch.findings
    approve = decide.bind(draft=batch.id, verdicts=[Verdict.APPROVE] * len(batch.findings))
    rows: Rows
    listener = None
    if batch.origin == Origin.REQUEST and not others:
        text = paragraphs(batch.heading, wording.proposal(first))
        rows = (_alternative(batch, []), proposals.decision_row(approve, batch.id))
    else:
        text = wording.overview(batch.heading, batch.findings, batch.rejected)
        listener = hear_choice.bind(draft=batch.id)
        refuse = decide.bind(draft=batch.id, verdicts=[Verdict.REJECT] * len(batch.findings))
        selective = (button("consolidation.one_by_one", decide.bind(draft=batch.id, verdicts=[])),)
        rows = (
            (button("consolidation.approve_all", approve, Role.CONFIRM),),
            (
                *(selective if others else _alternative(batch, [])),
                button("consolidation.reject", refuse, Role.CANCEL),
            ),
        )
    secrets = batch.secrets
    masking = (button("flow.mask", mask.bind(draft=batch.id), Role.MASK),) if secrets else ()
    text += proposals.secret_warning(secrets)
    return Reply(text, (masking, *extra, *rows), card=batch.id, listener=listener)


async def offer_request(turn: Turn, heading: Markup, *findings: Finding) -> Reply:
    return await offer(turn, Batch(turn.new_id("batch"), Origin.REQUEST, heading, findings))


@routes.action("tidy.mask")
async def mask(turn: Turn, draft: str) -> Answer:
    batch = await turn.app.drafts.get(draft, Batch)
    if batch is None:
        return await proposals.settled(turn, draft)
    findings = tuple(finding.masked() for finding in batch.findings)
    return await offer(turn, replace(batch, findings=findings, done=None))


@routes.action("tidy.hear_choice")
async def hear_choice(turn: Turn, draft: str) -> Answer:
    """Approving some leaves the rest for later. Only rejecting some applies nothing, and asks again."""
    batch = await turn.app.drafts.get(draft, Batch)
    total = len(batch.findings) if batch else 0
    if (choice := read_choice(turn.text, total)) is None:
        return None
    if batch is None:
        return Reply(say("consolidation.over"))
    if not choice.approved | choice.rejected <= set(range(total)):
        return Reply(
            say("consolidation.no_such_proposal", count=total), listener=hear_choice.bind(draft=draft)
        )
    rejected = sorted({*batch.rejected, *choice.rejected})
    if choice.approved or not choice.rejected or len(rejected) == total:
        verdicts = dict.fromkeys(choice.approved, Verdict.APPROVE) | dict.fromkeys(rejected, Verdict.REJECT)
        return await decide(
            turn, draft=draft, verdicts=[verdicts.get(at, Verdict.SKIP) for at in range(total)]
        )
    if batch.origin != Origin.REQUEST:
        await remember_rejection(turn.app, [batch.findings[at] for at in rejected])
    heading = say("consolidation.remaining", count=total - len(rejected))
    return await offer(turn, replace(batch, heading=heading, rejected=tuple(rejected)))


@routes.action("tidy.decide")
async def decide(turn: Turn, draft: str, verdicts: Sequence[str], sure: bool = False) -> Answer:
    """Go on from the `verdicts` given so far. `sure` is the extra confirmation that layer 0 needs."""
    batch = await turn.app.drafts.get(draft, Batch)
    if batch is None:
        return await proposals.settled(turn, draft)
    verdicts = [Verdict.REJECT if at in batch.rejected else given for at, given in enumerate(verdicts)]
    while len(verdicts) in batch.rejected:
        verdicts = [*verdicts, Verdict.REJECT]
    if batch.origin != Origin.REQUEST:
        answered = zip(batch.findings, verdicts, strict=False)
        await remember_rejection(turn.app, [one for one, verdict in answered if verdict == Verdict.REJECT])
    if len(verdicts) < len(batch.findings):
        return _ask_about_next(batch, verdicts)
    if not sure and any(finding.is_global for finding in _approved(batch, verdicts).values()):
        return _ask_about_layer_zero(batch, verdicts)
    return await carry_out(turn, batch, verdicts)


async def carry_out(actor: Actor, batch: Batch, verdicts: Sequence[str]) -> Reply:
    approved = _approved(batch, verdicts)
    if approved:
        await catch_up(actor.app)
    planned = await plan(actor.app, list(approved.values()))
    outcomes = dict(zip(approved, planned.outcomes, strict=True))
    results = [
        (approved.get(at, finding), outcomes.get(at) or _passed_over(verdicts[at]))
        for at, finding in enumerate(batch.findings)
    ]
    if not planned.operations:
        await actor.app.drafts.drop(batch.id)
        heading = say(
            "consolidation.nothing_changed" if approved else f"consolidation.none_approved.{batch.origin}"
        )
        return Reply(wording.summary(heading, results if approved else []), card=batch.id)
    change = await _change(actor, batch, planned.operations)
    applied = planned.outcomes.count(Outcome.APPLIED)
    text = wording.summary(say(f"consolidation.done.{batch.origin}", count=applied), results)
    listener = hear_choice.bind(draft=batch.id) if Verdict.SKIP in verdicts else None
    done = Reply(batch.done if batch.done and len(results) == 1 else text, card=batch.id, listener=listener)
    if set(secrets_in(change)) - set(batch.secrets):
        question = Reply(
            wording.overview(say("consolidation.before_writing"), list(approved.values())), card=batch.id
        )
        return await proposals.propose(actor, change, question, done)
    # The card warned about any other secret, so approving it was the answer to that warning.
    return await proposals.submit(actor, change, done, warned=True)


async def _change(actor: Actor, batch: Batch, operations: Sequence[Operation]) -> Change:
    if batch.origin == Origin.CONSOLIDATION:
        written = {operation.path for operation in operations if isinstance(operation, PutFile)}
        operations = (*operations, *await closing_operations(actor.app, actor.now, written))
    kinds = ", ".join(dict.fromkeys(finding.kind.replace("_", " ") for finding in batch.findings))
    return replace(
        actor.change(*operations, subject=_SUBJECTS[batch.origin].format(kinds=kinds)), id=batch.id
    )


def _approved(batch: Batch, verdicts: Sequence[str]) -> dict[int, Finding]:
    return {
        at: (verdict == Verdict.ALTERNATIVE and finding.alternative) or finding
        for at, (finding, verdict) in enumerate(zip(batch.findings, verdicts, strict=False))
        if verdict in (Verdict.APPROVE, Verdict.ALTERNATIVE)
    }


def _passed_over(verdict: str) -> Outcome:
    return Outcome.REJECTED if verdict == Verdict.REJECT else Outcome.SKIPPED


def _alternative(batch: Batch, verdicts: Sequence[str]) -> tuple[Button, ...]:
    other = batch.findings[len(verdicts)].alternative
    choose = decide.bind(draft=batch.id, verdicts=[*verdicts, Verdict.ALTERNATIVE])
    return (button(f"consolidation.{other.kind}.button", choose),) if other else ()


def _ask_about_next(batch: Batch, verdicts: Sequence[str]) -> Reply:
    def answer(label: str, *more: Verdict, role: Role | None = None) -> Button:
        return button(label, decide.bind(draft=batch.id, verdicts=[*verdicts, *more]), role)

    at, total = len(verdicts), len(batch.findings)
    approved = len(_approved(batch, verdicts))
    text = paragraphs(
        say("consolidation.position", n=at + 1, total=total),
        wording.proposal(batch.findings[at]),
        say("consolidation.waiting", count=approved) if approved else "",
    )
    rows = (
        (
            answer("consolidation.approve", Verdict.APPROVE, role=Role.CONFIRM),
            answer("consolidation.reject", Verdict.REJECT, role=Role.CANCEL),
        ),
        (*_alternative(batch, verdicts), answer("consolidation.stop_here", *[Verdict.SKIP] * (total - at))),
    )
    return Reply(text, rows, card=batch.id)


def _ask_about_layer_zero(batch: Batch, verdicts: Sequence[str]) -> Reply:
    approved = _approved(batch, verdicts)
    gated = {at: finding for at, finding in approved.items() if finding.is_global}
    others = [Verdict.SKIP if at in gated else verdict for at, verdict in enumerate(verdicts)]
    only_others = (button("consolidation.only_others", decide.bind(draft=batch.id, verdicts=others)),)
    rows = (
        only_others if len(approved) > len(gated) else (),
        proposals.decision_row(decide.bind(draft=batch.id, verdicts=verdicts, sure=True), batch.id),
    )
    text = paragraphs(say("consolidation.layer_zero"), *map(wording.difference, gated.values()))
    return Reply(text, rows, card=batch.id)
