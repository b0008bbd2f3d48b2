import subprocess

from tests.support.process import MEMORIA


def memoria(*arguments, lines=()):
    """Run the real command with the test's environment, typing `lines` into it."""
    typed = "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        [MEMORIA, *arguments], input=typed, capture_output=True, encoding="utf-8", timeout=120
    )
