"""The reminders still to come, all of them or those asked about."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.conversation import dispatch, proposals, routes, wording
from bot.conversation.buttons import button, rows
from bot.conversation.messages import Reply, Role, Thing
from bot.conversation.routes import Answer
from bot.conversation.things import RATHER, Kind
from bot.conversation.turn import Turn
from bot.dialogs.find.questions import follow_up_fit
from bot.dialogs.remind import booking, times
from bot.dialogs.remind.adoption import offers_again
from bot.dialogs.remind.kinds import BOOKED
from bot.dialogs.remind.setting import remind_command
from bot.features.remind.reminders import REMINDERS, Reminder, matching
from bot.features.remind.timetable import Slot
from bot.language.find.targets import target_of
from bot.language.intents import AskDate, FollowUp, Request, Show
from bot.language.remind.orders import parse_order
from locales import say, words
from storage.text import shorten

Slots = Sequence[Slot[Reminder]]

_PAGE = 9


async def _load_question(turn: Turn, thing: Thing) -> str:
    return thing.key


_QUESTION = routes.kind(Kind[str](name="reminder question", load=_load_question, name_of=lambda key: ""))


@routes.request("list_reminders")
async def list_reminders(turn: Turn, request: Request) -> Answer:
    slots, topic = await REMINDERS.of(turn.app, turn.user), target_of(request).query
    if not slots:
        return await offers_again(turn) or Reply(say("remind.none"))
    found = matching(slots, topic, turn.now) if topic else slots
    if not found:
        return _list(turn, say("remind.no_match", topic=topic), slots)
    return _list(
        turn, say("remind.list_about" if topic else "remind.list", count=len(found), topic=topic), found
    )


@routes.takes(FollowUp, _QUESTION, "", follow_up_fit, loose=True)
async def follow_up(turn: Turn, intent: FollowUp, asked: Sequence[str]) -> Answer:
    return await list_reminders(turn, Request(name="list_reminders", slots={"which": intent.words}))


@routes.takes(
    AskDate,
    BOOKED,
    "open",
    lambda turn, asked, referent: RATHER * (referent.is_current or bool(asked.target)),
)
@routes.takes(Show, BOOKED, "open", lambda turn, show, referent: referent.is_picked)
async def show(turn: Turn, intent: Show | AskDate, slots: Slots) -> Answer:
    (slot,) = slots
    return Reply(
        wording.lines(
            say("remind.set", when=times.when_line(slot.item.timing, slot.due, turn.today)),
            wording.quote(slot.item.text),
        ),
        ((button("remind.cancel_it", cancel_chosen.bind(reminders=[slot.item.id])),),),
        card=turn.new_id("reminder"),
        shows=(BOOKED.thing(slot.item.id),),
    )


@routes.command("lembretes", menu="remind.menu", position=30)
async def reminders_command(turn: Turn, arguments: str) -> Answer:
    """Alone, the list. Otherwise "cancelar 2", or what would follow "me lembra"."""
    request = parse_order(arguments) if arguments else Request(name="list_reminders")
    if request is None or request.name == "done":
        return await remind_command(turn, arguments)
    named = turn.message and replace(turn.message, text=words("remind.about_reminders", rest=arguments))
    return await dispatch.route_intent(replace(turn, intent=request, message=named))


@routes.unfound("cancel_reminder")
@routes.unfound("move_reminder")
async def no_such_reminder(turn: Turn, request: Request) -> Answer:
    if not (slots := await REMINDERS.of(turn.app, turn.user)):
        return Reply(say("remind.none_to_cancel" if request.name == "cancel_reminder" else "remind.none"))
    topic = target_of(request).query
    return _list(turn, say("remind.no_match", topic=topic) if topic else say("remind.which"), slots)


@routes.action("remind.cancel")
async def cancel_chosen(turn: Turn, reminders: Sequence[str]) -> Answer:
    slots = [slot for slot in await REMINDERS.of(turn.app, turn.user) if slot.item.id in reminders]
    if not slots:
        return await proposals.already_done(turn, turn.new_id("change")) or Reply(toast=words("remind.gone"))
    return await booking.cancel(turn, slots)


@routes.action("remind.page")
async def next_page(turn: Turn, reminders: Sequence[str], start: int) -> Answer:
    return _page(turn, say("remind.list_goes_on"), reminders, await REMINDERS.of(turn.app, turn.user), start)


def _list(turn: Turn, heading: Markup, slots: Slots) -> Reply:
    return _page(turn, heading, [slot.item.id for slot in slots], slots, 0)


def _page(turn: Turn, heading: Markup, shown: Sequence[str], slots: Slots, start: int) -> Reply:
    by_id, card = {slot.item.id: slot for slot in slots}, turn.new_id("list")
    page = [
        (n, by_id[name]) for n, name in enumerate(shown[start : start + _PAGE], start + 1) if name in by_id
    ]
    items = (
        say(
            "remind.item",
            n=n,
            text=shorten(slot.item.text, 100),
            when=times.when_line(slot.item.timing, slot.due, turn.today),
        )
        for n, slot in page
    )
    buttons = [button("remind.cancel_n", cancel_chosen.bind(reminders=[s.item.id]), n=n) for n, s in page]
    more = button("remind.more", next_page.bind(reminders=shown, start=start + _PAGE), Role.MORE)
    things = tuple(map(BOOKED.thing, shown))
    return Reply(
        wording.paragraphs(heading, *items),
        (*rows(buttons, 3), (more,) if len(shown) > start + _PAGE else ()),
        card=card,
        shows=(_QUESTION.thing(card), *(things if len(things) == 1 else ())),
        numbered=things,
    )
