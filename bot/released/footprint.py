"""Tuning that the process no longer needs. The allocator is set in the Dockerfile and the unit file."""

from contextlib import nullcontext


def without_unused_extras() -> nullcontext[None]:
    return nullcontext()


def remember_what_is_missing() -> None:
    return None


def collect_garbage_less_often() -> None:
    return None


def returning_memory() -> nullcontext[None]:
    return nullcontext()
