"""What a message holds besides its text and files, as markdown: a place, a contact, a poll, buttons."""

from collections.abc import Iterator
from typing import Any

from bot.channels.telegram.contacts import contact_markdown
from bot.channels.telegram.entities import link, to_markdown
from bot.channels.telegram.rich import map_link
from locales import words


def shared_markdown(message: Any) -> str:
    if venue := message.get("venue"):
        return map_link(venue["location"], ", ".join(filter(None, (venue["title"], venue.get("address")))))
    if location := message.get("location"):
        return map_link(location)
    if contact := message.get("contact"):
        return contact_markdown(contact)
    if poll := message.get("poll"):
        return _poll(poll)
    if checklist := message.get("checklist"):
        return "\n".join([_formatted(checklist, "title"), *map(_task, checklist["tasks"])])
    if offer := message.get("invoice") or message.get("game"):
        return "\n".join(filter(None, (offer["title"], offer.get("description"))))
    return ""


def poll_media(message: Any) -> Iterator[Any]:
    """Each of these may hold a file the way that a message does."""
    poll = message.get("poll") or {}
    options = (option.get("media") for option in poll.get("options", ()))
    return filter(None, (poll.get("media"), *options, poll.get("explanation_media")))


def outer_links(message: Any, text: str) -> str:
    """The addresses that a message shows outside `text`: on its buttons, or only as its preview."""
    rows = (message.get("reply_markup") or {}).get("inline_keyboard") or ()
    lines = [line for row in rows for button in row if (line := _button(button))]
    preview = message.get("link_preview_options") or {}
    url = "" if preview.get("is_disabled") else preview.get("url") or ""
    if url.partition("://")[2].rstrip("/") not in "\n".join([text, *lines]):
        lines.append(url)
    return "\n".join(dict.fromkeys(lines))


def _button(button: Any) -> str:
    if url := (button.get("login_url") or button.get("web_app") or button).get("url"):
        return link(button["text"], url)
    copied = button.get("copy_text")
    return f"{button['text']}: {copied['text']}" if copied else ""


def _formatted(holder: Any, field: str) -> str:
    return to_markdown(holder.get(field) or "", holder.get(f"{field}_entities"))


def _task(task: Any) -> str:
    done = task.get("completion_date", task.get("completed_by_user") or task.get("completed_by_chat"))
    return f"- [{'x' if done else ' '}] {' '.join(_formatted(task, 'text').splitlines())}"


def _poll(poll: Any) -> str:
    right = poll.get("correct_option_ids") or [poll.get("correct_option_id")]
    options = (
        joined(
            " ", "-", option["text"], _beside(option.get("media")), words("telegram.right") * (at in right)
        )
        for at, option in enumerate(poll["options"])
    )
    asked = joined(
        "\n", poll["question"], _formatted(poll, "description"), _beside(poll.get("media")), *options
    )
    return joined("\n\n", asked, _formatted(poll, "explanation"), _beside(poll.get("explanation_media")))


def _beside(media: Any) -> str:
    return ((media.get("link") or {}).get("url") or shared_markdown(media)) if media else ""


def joined(gap: str, *texts: str) -> str:
    return gap.join(filter(None, texts))
