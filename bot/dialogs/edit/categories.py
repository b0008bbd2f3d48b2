"""Listing, adding and renaming categories."""

from bot.conversation import routes, wording
from bot.conversation.messages import Reply
from bot.conversation.proposals import apply, propose
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.features.edit.category_changes import addition, category_counts, renaming
from bot.features.sync.syncing import catch_up
from bot.language.intents import Request
from locales import formats, say

_LISTED = 40


@routes.request("list_categories")
async def list_categories(turn: Turn, request: Request) -> Answer:
    await catch_up(turn.app)
    counts = list((await category_counts(turn.app)).items())
    shown = " · ".join(f"{formats.category(name)} ({formats.number(n)})" for name, n in counts[:_LISTED])
    listing = wording.lines(say("categories.heading"), shown, wording.and_more(len(counts) - _LISTED))
    return Reply(wording.paragraphs(listing, say("categories.hint")))


@routes.request("add_category")
async def add(turn: Turn, request: Request) -> Answer:
    await catch_up(turn.app)
    name, operation = await addition(turn.app, request.slots["name"])
    change = turn.change(operation, subject=f"update(session-memoria): add category {name}")
    return await apply(turn, change, Reply(say("categories.added", name=name)))


@routes.request("rename_category")
async def rename(turn: Turn, request: Request) -> Answer:
    await catch_up(turn.app)
    plan = await renaming(turn.app, request.slots["name"], request.slots["new"])
    values = {
        "old": plan.old,
        "new": formats.category(plan.new),
        "notes": say("projects.entries", count=plan.moved),
    }
    left = say("categories.left", count=plan.left) if plan.left else ""
    question = wording.lines(say("categories.join" if plan.joins else "categories.rename", **values), left)
    done = wording.lines(say("categories.renamed", **values), left)
    change = turn.change(
        *plan.operations, subject=f"update(session-memoria): category {plan.old} → {plan.new}"
    )
    return await propose(turn, change, Reply(question), Reply(done))
