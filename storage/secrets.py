"""Finds what should not enter git history: passwords, tokens and keys, card numbers and CPFs.

Every pattern looks at a bounded stretch of text or never goes back, so the time is linear.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from locales import listed_words, words
from storage.logins import passwords_beside_accounts, secret_words
from storage.text import fold

MASK = "••••••"

_KNOWN_TOKEN = re.compile(
    r"""(?<![\w-])(?:
        gh[pousr]_[A-Za-z0-9]{20,} | github_pat_\w{20,} | glpat-[\w-]{16,}
      | sk-(?=[\w-]{0,80}[0-9A-Z])(?=[\w-]{0,80}[A-Za-z0-9]{12})[\w-]{20,} | [sr]k_(?:live|test)_\w{10,}
      | (?:AKIA|ASIA)[A-Z0-9]{16} | AIza[\w-]{30,} | ya29\.[\w-]{20,} | GOCSPX-[\w-]{20,}
      | xox[abeprs]-[\w-]{10,} | (?:hf|npm|gsk|whsec|dop_v1)_[A-Za-z0-9]{30,} | pypi-[A-Za-z0-9_-]{50,}
      | SG\.[\w-]{16,}+\.[\w-]{16,} | APP_USR-[\w-]{30,}
      | eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]{8,} | (?:bot)?[0-9]{6,12}:[\w-]{34,}
    )
    | -----BEGIN[A-Z ]{1,20}PRIVATE\ KEY(?:\ BLOCK)?-----
      [\sA-Za-z0-9+/=\\]*+(?:-----END[A-Z ]{1,40}-----)?""",
    re.VERBOSE | re.ASCII,
)
_URL_PASSWORD = re.compile(r"://[^\s:/@]{0,100}:([^\s/@]{3,200})@")
_CARD = re.compile(
    r"(?<![\w/])(?<!\d{4}[ .-])(?<!\w-)"
    r"(?:[2-6]\d{3}([ .-]?)\d{4}\1\d{4}\1\d{4}|3[47]\d\d([ .-]?)\d{6}\2\d{5}|3[068]\d\d[ -]\d{6}[ -]\d{4})"
    r"(?!\w|(?:[ .-]\d{4}){2}|-\w)",
    re.ASCII,
)
_CPF = re.compile(r"(?<![\w/])(?<!\w[.-])\d{3}[. ]?\d{3}[. ]?\d{3}[-. /]?\d\d(?!\w|[.-]\w)", re.ASCII)
_MOBILE_NUMBER = re.compile(r"[1-9]{2}9\d{8}")
_WORD = re.compile(r"""[:=]=?>?|"[^"\n]{1,80}"|“[^”\n]{1,80}”|'[^'\n]{1,80}'|`[^`\n]{1,80}`|\n|[^\s:=]+""")
_VALUE = re.compile(r"\S{1,512}")
_NOT_A_VALUE = re.compile(
    r"\d\d?[/.-]\d\d?(?:[/.-]\d{2,4})?|\d{4}-\d\d(?:-\d+)*|\d\d?[h:]\d{0,2}|\d\d?[a-zº°ª]{1,2}|R?\$[\d.,]+"
    r"|(?:\w+:)?//.*|[\w.+-]+@\w+\.[\w.]+|[\w/~.-]+\.[a-z]{2,4}|\$\{?[A-Z_]+\}?|[<{%\[].*|[a-z_.]+[(\[].*|[*xX•.…_-]+"
    r"|.*\]\(.*"
)
_PHRASE = re.compile(
    r"(?: [^\s:=.,;]{1,30}){0,4}?(?P<verb> ?[:=]| é| eh| is)\s{1,3}"
    r"(?P<words>[^\W\d_]{1,20}(?: [^\W\d_]{1,20}){2,23})(?= ?(?:[.,;\n]|\Z))"
)
_LAST_WORD = re.compile(r" ([^\W\d_]{4,40})(?= ?(?:[.,;\n]|\Z))")
_WRAPPING = "\"'`“”‘’*()"
_WORDS_AFTER_KEYWORD = 9
_WINDOW = 240


@dataclass(frozen=True, slots=True)
class Secret:
    kind: str
    """`password`, `token`, `card` or `cpf`: a key of the `secrets` catalog."""
    start: int
    end: int


def find_secrets(text: str) -> list[Secret]:
    """The secrets in `text`, in order and without overlaps. Masked text has none."""
    candidates = [*_by_shape(text), *_by_wording(text), *_by_account(text)]
    found: list[Secret] = []
    for secret in sorted(candidates, key=lambda secret: secret.start):
        if found and secret.start < found[-1].end:
            found[-1] = Secret(found[-1].kind, found[-1].start, max(found[-1].end, secret.end))
        else:
            found.append(secret)
    return found


def secret_kinds(*texts: str) -> tuple[str, ...]:
    """The kinds found in any of `texts`, each once."""
    return tuple(dict.fromkeys(secret.kind for text in texts if text for secret in find_secrets(text)))


def name_kinds(kinds: Iterable[str]) -> str:
    """The kinds as they read in a warning."""
    from locales.formats import listing

    return listing([words(f"secrets.{kind}") for kind in kinds])


def mask_secrets(text: str) -> str:
    """`text` with every secret replaced by dots, which do not tell its length."""
    while found := find_secrets(text):
        starts = [0, *(secret.end for secret in found)]
        ends = [*(secret.start for secret in found), len(text)]
        text = MASK.join(text[start:end] for start, end in zip(starts, ends, strict=True))
    return text


def _by_shape(text: str) -> Iterator[Secret]:
    for match in _KNOWN_TOKEN.finditer(text):
        yield Secret("token", *match.span())
    for match in _URL_PASSWORD.finditer(text):
        if MASK not in match[1] and not _NOT_A_VALUE.fullmatch(match[1]):
            yield Secret("password", *match.span(1))
    for match in _CARD.finditer(text):
        if _passes_luhn(_digits(match[0])):
            yield Secret("card", *match.span())
    for match in _CPF.finditer(text):
        before = text[max(0, match.start() - 40) : match.start()].lower()
        is_phone = _MOBILE_NUMBER.fullmatch(match[0]) and "cpf" not in before
        if not is_phone and _is_cpf(_digits(match[0])):
            yield Secret("cpf", *match.span())


def _by_account(text: str) -> Iterator[Secret]:
    for start, end in passwords_beside_accounts(text):
        if MASK[0] not in text[start:end] and not _NOT_A_VALUE.fullmatch(text[start:end]):
            yield Secret("password", start, end)


def _digits(text: str) -> list[int]:
    return [int(character) for character in text if character.isdigit()]


def _passes_luhn(digits: list[int]) -> bool:
    return (sum(digits[-1::-2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[-2::-2])) % 10 == 0


def _is_cpf(digits: list[int]) -> bool:
    def check_digit(length: int) -> int:
        return sum(digit * (length + 1 - place) for place, digit in enumerate(digits[:length])) * 10 % 11 % 10

    return len(set(digits)) > 1 and digits[9:] == [check_digit(9), check_digit(10)]


@cache
def _keywords() -> re.Pattern[str]:
    def either(kind: str) -> str:
        longest_first = sorted(secret_words(kind), key=len, reverse=True)
        return "|".join(re.escape(word).replace(r"\ ", "[ _-]?") for word in longest_first)

    locks = f"(?:{either('lock_codes')}) (?:{either('lock_links')}) (?:{either('locks')})"
    groups = {
        "phrase": either("phrase"),
        "password": f"{locks}|{either('password')}",
        "token": either("token"),
    }
    kinds = "|".join(f"(?P<{kind}>{said})" for kind, said in groups.items())
    return re.compile(rf"(?<![^\W_])(?:{kinds})(?![^\W_]|-\w)[\"'*]{{0,2}}", re.IGNORECASE)


def _by_wording(text: str) -> Iterator[Secret]:
    keywords, position = list(_keywords().finditer(text)), 0
    limits = [*(keyword.start() for keyword in keywords[2:]), len(text), len(text)]
    for keyword, limit in zip(keywords, limits, strict=False):
        if keyword.start() >= position:
            kind = "token" if keyword.lastgroup == "token" else "password"
            said = _passphrase(text, keyword) or _after_user(text, keyword) if kind == "password" else None
            for secret in [said] if said else _values_after(text, keyword.end(), limit, kind):
                position = secret.end
                yield secret


def _passphrase(text: str, keyword: re.Match[str]) -> Secret | None:
    """Several words that fill the rest of the clause, and do not read as a remark."""
    match = _PHRASE.match(text, keyword.end())
    if match is None:
        return None
    said = fold(match["words"]).split()
    glue = [word in listed_words("suggest/words", "filler") for word in said]
    remarks = [
        _is_remark(word) or _is_remark(word.removesuffix("s")) for word in match["words"].lower().split()
    ]
    if match["verb"].strip().lower() not in secret_words("is") or said[0] in _verbs():
        return None
    if keyword.lastgroup == "phrase":
        is_secret = not (remarks[0] and any(glue)) and not (glue[0] and any(remarks))
    else:
        is_secret = not any(glue) and sum(remarks) <= (len(said) > 3)
    return Secret("password", *match.span("words")) if is_secret else None


def _after_user(text: str, keyword: re.Match[str]) -> Secret | None:
    """In "wifi casa senha jabuticaba" no verb is needed: the account's name came just before."""
    before = re.findall(r"[^\s:,/|]+", text[max(keyword.start() - 80, 0) : keyword.start()].lower())[-4:]
    accounts = secret_words("login") | secret_words("account")
    is_named = any(word in accounts or "@" in word for word in before[:-1]) or "@" in "".join(before[-1:])
    match = _LAST_WORD.match(text, keyword.end())
    if not is_named or match is None:
        return None
    name, value = fold(before[-1]), fold(match[1])
    is_prose = {name, value} & (listed_words("suggest/words", "filler") | _verbs()) or _is_remark(
        match[1].lower()
    )
    is_prose = is_prose or any(word.endswith(tuple(secret_words("past_endings"))) for word in (name, value))
    return None if is_prose or value in accounts else Secret("password", *match.span(1))


@cache
def _verbs() -> frozenset[str]:
    return listed_words("suggest/words", "verbs") | listed_words("suggest/words", "light_verbs")


def _is_remark(word: str) -> bool:
    endings = tuple(secret_words("remark_endings"))
    is_participle = word.endswith(endings) and word not in secret_words("not_remarks")
    return is_participle or word in secret_words("remarks")


def _values_after(text: str, position: int, limit: int, kind: str) -> Iterator[Secret]:
    """Walk the words that follow a keyword, to the end of its sentence or to `limit`."""
    lead, remaining = "keyword", _WORDS_AFTER_KEYWORD
    while remaining and position < limit and (match := _WORD.search(text, position, position + _WINDOW)):
        word, position, remaining = match[0].lower(), match.end(), remaining - 1
        if word in secret_words("is"):
            lead = "is"
        elif word in secret_words("may_be"):
            lead = "may_be"
        elif lead == "is" and (word in secret_words("fillers") or word in ("\n", "**")):
            continue
        elif word == "\n":
            return
        else:
            start, end = _value_at(text, match)
            if _is_secret(text, start, end, kind, lead):
                yield Secret(kind, start, end)
                position = max(position, end)
            if text[position - 1] in ".?!" or (lead == "keyword" and word == ","):
                return
            lead = "preposition" if word in secret_words("prepositions") else "other"


def _value_at(text: str, word: re.Match[str]) -> tuple[int, int]:
    """The quoted phrase, or all up to the next space without the punctuation of the sentence."""
    is_quoted = word[0][0] in "\"“'`" and word[0][-1] in "\"”'`"
    whole = word if is_quoted else _VALUE.match(text, word.start()) or word
    start = whole.end() - len(whole[0].lstrip(_WRAPPING))
    return start, max(start, whole.start() + len(whole[0].rstrip(_WRAPPING + ".,;:?…")))


def _is_secret(text: str, start: int, end: int, kind: str, lead: str) -> bool:
    value = text[start:end]
    if lead == "preposition" or len(value) < 3 or MASK[0] in value or _NOT_A_VALUE.fullmatch(value[:200]):
        return False
    has_digit, has_letter = bool(re.search("[0-9]", value)), any(map(str.isalpha, value))
    if kind == "token":
        is_generated = has_digit and has_letter and " " not in value and value.count("-") < len(value) / 8
        return is_generated and len(value) >= (10 if lead == "is" else 20)
    if lead == "is":
        return has_digit or text[start - 1] in "\"“'`" or _is_lone_word(text, value, end)
    if text[end : end + 1] == ":" or _is_explained(text, end):
        return False
    if value.strip("#*").isdigit():
        is_year = len(value) == 4 and value.startswith("20")
        return len(value) >= 4 and not is_year
    return len(value) >= 6 and has_letter and (has_digit or bool(re.search(r"\w[@#$%&*!]", value[:-1])))


def _next_word(text: str, end: int) -> str:
    following = _WORD.search(text[end : end + 40].lstrip(_WRAPPING))
    return following[0].lower() if following else "\n"


def _is_explained(text: str, end: int) -> bool:
    """In "senha wifi casa5G é ...", the name before the verb is not the value."""
    return _next_word(text, end) in secret_words("is")


def _is_lone_word(text: str, value: str, end: int) -> bool:
    """A word with no digit is the password only when it is no remark and its clause ends there."""
    word = value.lower().rstrip("!")
    if len(word) < 4 or _is_remark(word):
        return False
    if re.search(r"[@#$%&*_]|[a-z][A-Z]", value):
        return True
    following = _next_word(text, end)
    return following in secret_words("joiners") or following[0] in "\n.,;!("
