"""Jinja2 templates of what the product writes into files."""

from functools import cache
from importlib import resources
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jinja2 import Template


def render(name: str, /, **values: object) -> str:
    """Fill in a template. Nothing is escaped here: callers pass values that are safe for the format."""
    return _compiled(_source(name)).render(values)


def snippet(key: str, /, **values: object) -> str:
    """Fill in one of `snippets.yaml`, which are too short for a file each."""
    return _compiled(_snippets()[key]).render(values)


@cache
def _source(name: str) -> str:
    return resources.files(__name__).joinpath(name).read_text("utf-8")


@cache
def _snippets() -> dict[str, str]:
    import yaml

    return dict(yaml.safe_load(_source("snippets.yaml")))


@cache
def _compiled(source: str) -> "Template":
    from jinja2 import StrictUndefined, Template

    template: Template = Template(
        source, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
    )
    return template
