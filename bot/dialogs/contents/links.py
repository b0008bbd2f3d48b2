"""Reading links is offered once, on the receipt of the first, and can be turned on and off in words."""

from dataclasses import replace

from bot.conversation import proposals, routes, wording
from bot.conversation.actor import Actor
from bot.conversation.buttons import button
from bot.conversation.messages import Reply
from bot.conversation.routes import Answer
from bot.conversation.turn import Turn
from bot.features.contents.switches import claim_link_offer, link_choice
from bot.features.save.notes import Note
from bot.language.intents import Request
from locales import say


async def with_link_offer(actor: Actor, receipt: Reply, note: Note) -> Reply:
    if not await claim_link_offer(actor.app, note.id, note.text):
        return receipt
    offer = button("contents.read_links", choose.bind(read=True))
    text = wording.lines(receipt.text, say("contents.links_offer"))
    return replace(receipt, text=text, buttons=(*receipt.buttons, (offer,)))


@routes.action("contents.read_links")
async def choose(turn: Turn, read: bool) -> Answer:
    if turn.app.settings.read_links not in (None, read):
        return Reply(say("contents.links_fixed"))
    if repeated := await proposals.already_done(turn, turn.new_id("change")):
        return repeated
    subject = "chore(session-memoria): choose whether links are read"
    done = Reply(say("contents.links_on" if read else "contents.links_off"))
    return await proposals.apply(turn, turn.change(link_choice(turn.app, read=read), subject=subject), done)


@routes.request("read_links_on")
@routes.request("read_links_off")
async def choose_in_words(turn: Turn, request: Request) -> Answer:
    return await choose(turn, read=request.name == "read_links_on")
