"""A remote's address, with its credentials kept apart from everything that is stored or shown."""

import os
import re
import shlex
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import quote, unquote

from storage.errors import MemoriaError

# A password may hold an unescaped @ or /, and a path may hold an @ too.
_WITH_CREDENTIALS = re.compile(
    r"(https?://)([^/:]+(?::(?!\d+/).*?)?|:.*?)@([\w-]+(?:\.[\w-]+)+(?::\d+)?(?:/.*)?|[^@]+)", re.IGNORECASE
)
_URL_USER = re.compile(r"(?<=://)[^/\s]*@")
_OVER_SSH = re.compile(r"(git\+)?ssh://|[^/\\:]{2,}:(?!//)")
_HELPER = '!f() { printf "username=%s\\npassword=%s\\n" "$MEMORIA_GIT_USER" "$MEMORIA_GIT_PASSWORD"; }; f'
_SSH = "ssh -o BatchMode=yes -o StrictHostKeyChecking=accept-new"


@dataclass(frozen=True)
class Address:
    url: str
    """Without credentials: fit for .git/config, a command line, a log or the chat."""
    user: str = field(default="", repr=False)
    password: str = field(default="", repr=False)
    ssh_key: str = field(default="", repr=False)
    """A private key, or the path of one."""

    @classmethod
    def parse(cls, remote: str, ssh_key: str = "") -> Self:
        found = _WITH_CREDENTIALS.fullmatch(remote)
        if not found:
            return cls(remote, ssh_key=ssh_key)
        user, _, password = found[2].partition(":")
        return cls(found[1] + found[3], unquote(user), unquote(password))

    @property
    def over_ssh(self) -> bool:
        return bool(_OVER_SSH.match(self.url))

    def token_environment(self) -> dict[str, str]:
        """Hands the token to git through a credential helper, and keeps other helpers from storing it."""
        if not self.user and not self.password:
            return {}
        first = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
        environment = {"MEMORIA_GIT_USER": self.user, "MEMORIA_GIT_PASSWORD": self.password}
        for number, helper in enumerate(("", _HELPER), first):
            environment |= {
                f"GIT_CONFIG_KEY_{number}": "credential.helper",
                f"GIT_CONFIG_VALUE_{number}": helper,
            }
        return environment | {"GIT_CONFIG_COUNT": str(first + 2)}

    def ssh_command(self, private_folder: Path) -> str:
        """An ssh that never asks. A key given as text is written to `private_folder`."""
        if not self.ssh_key:
            return _SSH
        if "PRIVATE KEY" in self.ssh_key:
            key = private_folder / "deploy_key"
            key.touch(mode=0o600)
            key.write_bytes(self.ssh_key.replace("\\n", "\n").replace("\r", "").strip().encode() + b"\n")
        else:
            key = Path(self.ssh_key).expanduser().absolute()
            if not os.access(key, os.R_OK):
                raise MemoriaError("git.no_key")
        return f"{_SSH} -o IdentitiesOnly=yes -i {shlex.quote(str(key))}"

    def redact(self, text: str) -> str:
        secret = self.password or self.user
        for form in {secret, quote(secret, safe="")} - {""}:
            text = text.replace(form, "***")
        return _URL_USER.sub("", text)
