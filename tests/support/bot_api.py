"""A Bot API server on loopback that honours offsets, enforces Telegram's limits and fails on request."""

import asyncio
import itertools
import json
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field, replace

from aiohttp import web

from tests.support.phone import OWNER_ID, Bubble, Phone
from tests.support.telegram_html import units, visible_text

TOKEN = "424242:loopback-only_SECRET0123456789abcde"
MB = 1024 * 1024

_JSON_FIELDS = {
    "allowed_updates", "cache_time", "chat_id", "commands", "is_personal", "limit", "link_preview_options",
    "disable_notification", "media", "message_id", "message_thread_id", "offset", "reply_markup",
    "reply_parameters", "results", "scope", "timeout",
}  # fmt: skip


class RefusalError(Exception):
    def __init__(self, description, status=400, **parameters):
        super().__init__(description)
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


@dataclass
class Call:
    method: str
    parameters: dict
    at: float = field(default_factory=time.perf_counter)


class BotApi:
    """`async with BotApi() as api`, then point MEMORIA_API_URL at `api.url` and use `api.phone()`."""

    def __init__(self, token=TOKEN):
        self.token = token
        self.me = {
            "id": int(token.split(":")[0]),
            "is_bot": True,
            "first_name": "Bot",
            "username": "memoria_bot",
        }
        self.unconfirmed = deque()
        self.next_update_id = 1000
        self.calls = []
        self.refusals = []
        """What the bot got wrong, as opposed to injected faults."""
        self.files = {}
        self.answers = {}
        """Query ID -> the parameters of its answer; None while it has none."""
        self.commands = []
        self.description = self.short_description = ""
        self.webhook = False
        self.ids = itertools.count(1)
        self._phones = {}
        self._faults = defaultdict(deque)
        self._allowed_updates = None
        self._poll = None
        self._changed = asyncio.Event()

    async def __aenter__(self):
        application = web.Application(client_max_size=60 * MB)
        application.router.add_post("/bot{token}/{method}", self._call)
        application.router.add_get("/file/bot{token}/files/{file_id}", self._download)
        self._runner = web.AppRunner(
            application, access_log=None, handler_cancellation=True, shutdown_timeout=0.05
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def phone(self, user_id=OWNER_ID):
        if user_id not in self._phones:
            self._phones[user_id] = Phone(self, user_id)
        return self._phones[user_id]

    def push(self, **content):
        """Queue an update. Pushing what this returns delivers the very same update again."""
        update = {"update_id": self.next_update_id, **content}
        self.next_update_id += 1
        unasked = self._allowed_updates is None and "message_reaction" not in content
        if unasked or content.keys() & (self._allowed_updates or ()):
            self.unconfirmed.append(update)
            self._notify()
        return update

    def called(self, method):
        return [call.parameters for call in self.calls if call.method == method]

    async def until(self, condition, timeout=20):
        """The first true value of `condition`, which is tried again whenever the bot makes a call."""
        async with asyncio.timeout(timeout):
            while not (value := condition()):
                await self._changed.wait()
        return value

    def fail(self, method, status, description="Injected fault", *, times=1, **parameters):
        """Refuse the next calls of `method`; "download" stands for fetching a file."""

        async def fault(request, perform):
            raise RefusalError(description, status, **parameters)

        self._faults[method].extend([fault] * times)

    def disconnect(self, method, *, performed=False, times=1):
        """Close the connection with no answer, before or after doing what was asked."""

        async def fault(request, perform):
            if performed:
                await perform()
            request.transport.abort()

        self._faults[method].extend([fault] * times)

    def hold(self, method):
        """Keep the next call of `method` waiting until the returned event is set."""
        release = asyncio.Event()

        async def fault(request, perform):
            await release.wait()
            return await perform()

        self._faults[method].append(fault)
        return release

    def mend(self):
        self._faults.clear()

    def _notify(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def _call(self, request):
        method = request.match_info["method"]
        form = await request.post()
        parameters = {
            name: json.loads(value) if name in _JSON_FIELDS else value for name, value in form.items()
        }
        try:
            result = await self._perform(request, method, parameters)
        except RefusalError as refusal:
            return web.json_response(refusal.body, status=refusal.status)
        return web.json_response({"ok": True, "result": result})

    async def _download(self, request):
        try:
            file = {"file_id": request.match_info["file_id"]}
            return web.Response(body=await self._perform(request, "download", file))
        except RefusalError as refusal:
            return web.Response(status=refusal.status, text=f"{refusal}: {request.path}")

    async def _perform(self, request, method, parameters):
        if request.match_info["token"] != self.token:
            raise RefusalError("Unauthorized", 401)
        if method not in _METHODS:
            raise RefusalError("Not Found", 404)
        self.calls.append(Call(method, parameters))
        self._notify()

        async def perform():
            try:
                return await _METHODS[method](self, **parameters)
            except RefusalError as refusal:
                self.refusals.append(f"{method}: {refusal}")
                raise
            finally:
                self._notify()

        faults = self._faults[method]
        return await (faults.popleft()(request, perform) if faults else perform())

    async def _get_updates(self, offset=0, limit=100, timeout=0, allowed_updates=None):
        if self.webhook:
            raise RefusalError("Conflict: can't use getUpdates method while webhook is active", 409)
        if allowed_updates is not None:
            self._allowed_updates = set(allowed_updates) or None
        while self.unconfirmed and self.unconfirmed[0]["update_id"] < offset:
            self.unconfirmed.popleft()
        self._poll = poll = object()
        self._notify()
        with suppress(TimeoutError):
            await self.until(lambda: self.unconfirmed or self._poll is not poll, timeout)
        if self._poll is not poll:
            raise RefusalError("Conflict: terminated by other getUpdates request", 409)
        return list(itertools.islice(self.unconfirmed, limit))

    async def _send_message(self, chat_id, text="", parse_mode=None, reply_markup=None, **rest):
        bubble = Bubble(next(self.ids), _text(text, parse_mode), text, _keyboard(reply_markup))
        return self._show(chat_id, bubble, **rest)

    async def _edit_message_text(self, chat_id, message_id, text="", parse_mode=None, reply_markup=None, **_):
        return self._replace(
            chat_id, Bubble(message_id, _text(text, parse_mode), text, _keyboard(reply_markup))
        )

    async def _edit_message_reply_markup(self, chat_id, message_id, reply_markup=None):
        old = self._bubble(chat_id, message_id)
        return self._replace(chat_id, Bubble(message_id, old.text, old.html, _keyboard(reply_markup)))

    async def _delete_message(self, chat_id, message_id):
        del self.phone(chat_id).chat[self._bubble(chat_id, message_id).id]
        self._notify()
        return True

    async def _send_document(self, chat_id, document, **rest):
        return self._upload(chat_id, document, 50 * MB, photo=False, **rest)

    async def _send_photo(self, chat_id, photo, **rest):
        return self._upload(chat_id, _picture(photo), 10 * MB, photo=True, **rest)

    async def _send_media_group(self, chat_id, media, **rest):
        if not 2 <= len(media) <= 10:
            raise RefusalError("Bad Request: wrong number of media")
        photos = [_picture(rest.pop(item["media"].removeprefix("attach://"))) for item in media]
        album = next(self.ids)
        return [self._upload(chat_id, each, 10 * MB, photo=True, album=album, **rest) for each in photos]

    async def _send_voice(self, chat_id, voice, **rest):
        if self.phone(chat_id).refuses_voice:
            raise RefusalError("Bad Request: VOICE_MESSAGES_FORBIDDEN")
        return self._upload(chat_id, voice, 50 * MB, photo=False, voice=True, **rest)

    async def _get_my_description(self):
        return {"description": self.description}

    async def _get_my_short_description(self):
        return {"short_description": self.short_description}

    async def _set_my_description(self, description):
        if len(description) > 512:
            raise RefusalError("Bad Request: BOT_DESCRIPTION_INVALID")
        self.description = description
        return True

    async def _set_my_short_description(self, short_description):
        if len(short_description) > 120:
            raise RefusalError("Bad Request: BOT_SHARETEXT_INVALID")
        self.short_description = short_description
        return True

    async def _answer_callback_query(self, callback_query_id, **answer):
        if units(answer.get("text", "")) > 200:
            raise RefusalError("Bad Request: MESSAGE_TOO_LONG")
        return self._answer(callback_query_id, answer)

    async def _answer_inline_query(self, inline_query_id, results, **answer):
        ids = [result["id"] for result in results]
        if len(ids) > 50 or len(set(ids)) < len(ids) or not all(0 < len(id_.encode()) <= 64 for id_ in ids):
            raise RefusalError("Bad Request: RESULT_ID_INVALID")
        for content in (result["input_message_content"] for result in results):
            _text(content["message_text"], content.get("parse_mode"))
        return self._answer(inline_query_id, {"results": results, **answer})

    async def _get_file(self, file_id):
        if file_id not in self.files:
            raise RefusalError("Bad Request: invalid file_id")
        if len(self.files[file_id]) > 20 * MB:
            raise RefusalError("Bad Request: file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": f"files/{file_id}"}

    async def _read_file(self, file_id):
        return self.files[file_id]

    async def _set_my_commands(self, commands, **_):
        for command in commands:
            name, description = command["command"], command["description"]
            if name.strip("abcdefghijklmnopqrstuvwxyz0123456789_") or not 0 < len(name) <= 32:
                raise RefusalError("Bad Request: BOT_COMMAND_INVALID")
            if not 0 < len(description) <= 256:
                raise RefusalError("Bad Request: command description is invalid")
        self.commands = commands
        return True

    async def _get_topic_icons(self):
        icon = self.phone().file(b"icon", width=1, height=1, type="custom_emoji")
        return [icon | {"is_animated": True, "is_video": False}]

    async def _get_me(self):
        return self.me

    async def _delete_webhook(self, drop_pending_updates="false"):
        self.webhook = False
        if drop_pending_updates == "true":
            self.unconfirmed.clear()
        return True

    async def _accept(self, **_):
        return True

    def _answer(self, query_id, answer):
        if self.answers.get(query_id, "unknown") is not None:
            raise RefusalError(
                "Bad Request: query is too old and response timeout expired or query ID is invalid"
            )
        self.answers[query_id] = answer
        return True

    def _upload(self, chat_id, upload, limit, *, photo, voice=False, album=0, **rest):
        upload.file.seek(0)
        content = upload.file.read()
        if not content:
            raise RefusalError("Bad Request: file must be non-empty")
        if len(content) > limit:
            raise RefusalError("Request Entity Too Large", 413)
        bubble = Bubble(next(self.ids), file_name=upload.filename, content=content, photo=photo)
        return self._show(chat_id, replace(bubble, voice=voice, album=album), **rest)

    def _bubble(self, chat_id, message_id):
        if message_id not in self.phone(chat_id).chat:
            raise RefusalError("Bad Request: message to edit not found")
        return self.phone(chat_id).chat[message_id]

    def _replace(self, chat_id, bubble):
        if self._bubble(chat_id, bubble.id) == bubble:
            raise RefusalError("Bad Request: message is not modified")
        return self._show(chat_id, bubble)

    def _show(
        self, chat_id, bubble, message_thread_id=0, disable_notification=False, reply_parameters=None, **_
    ):
        phone = self.phone(chat_id)
        if phone.blocking:
            raise RefusalError("Forbidden: bot was blocked by the user", 403)
        if message_thread_id in phone.deleted_topics:
            raise RefusalError("Bad Request: message thread not found")
        quotes = (reply_parameters or {}).get("message_id", 0)
        phone.receive(
            bubble := replace(bubble, topic=message_thread_id, silent=disable_notification, quotes=quotes)
        )
        return phone.as_message(bubble)


def _picture(upload):
    if not upload.file.read(4).startswith((b"\x89PNG", b"\xff\xd8")):
        raise RefusalError("Bad Request: IMAGE_PROCESS_FAILED")
    return upload


def _text(source, parse_mode):
    try:
        text = (visible_text(source) if parse_mode == "HTML" else source).strip()
    except ValueError as error:
        raise RefusalError(f"Bad Request: can't parse entities: {error}") from error
    if not text:
        raise RefusalError("Bad Request: message text is empty")
    if units(text) > 4096:
        raise RefusalError("Bad Request: message is too long")
    return text


def _keyboard(markup):
    rows = (markup or {}).get("inline_keyboard", [])
    buttons = [(button["text"], button.get("callback_data", "")) for row in rows for button in row]
    copies = {
        button["text"]: button["copy_text"]["text"] for row in rows for button in row if "copy_text" in button
    }
    if not all(0 < len(text) <= 256 for text in copies.values()):
        raise RefusalError("Bad Request: BUTTON_COPY_TEXT_INVALID")
    if not all(label and (label in copies or 0 < len(data.encode()) <= 64) for label, data in buttons):
        raise RefusalError("Bad Request: BUTTON_DATA_INVALID")
    if len(buttons) > 100 or any(len(row) > 8 for row in rows):
        raise RefusalError("Bad Request: REPLY_MARKUP_TOO_LONG")
    return tuple(buttons)


_METHODS = {
    "answerCallbackQuery": BotApi._answer_callback_query,
    "answerInlineQuery": BotApi._answer_inline_query,
    "deleteMessage": BotApi._delete_message,
    "deleteWebhook": BotApi._delete_webhook,
    "download": BotApi._read_file,
    "editMessageReplyMarkup": BotApi._edit_message_reply_markup,
    "editMessageText": BotApi._edit_message_text,
    "getFile": BotApi._get_file,
    "getForumTopicIconStickers": BotApi._get_topic_icons,
    "getMe": BotApi._get_me,
    "getMyDescription": BotApi._get_my_description,
    "getMyShortDescription": BotApi._get_my_short_description,
    "getUpdates": BotApi._get_updates,
    "sendChatAction": BotApi._accept,
    "sendDocument": BotApi._send_document,
    "sendMediaGroup": BotApi._send_media_group,
    "sendMessage": BotApi._send_message,
    "sendPhoto": BotApi._send_photo,
    "sendVoice": BotApi._send_voice,
    "setMyCommands": BotApi._set_my_commands,
    "setMyDescription": BotApi._set_my_description,
    "setMyShortDescription": BotApi._set_my_short_description,
}
