"""Jinja2 templates of the markdown files that the product writes."""

from functools import cache
from importlib import resources
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jinja2 import Template


def render(name: str, /, **values: object) -> str:
    """Fill in a template. Nothing is escaped here: callers pass values that are safe for the format."""
    return _template(name).render(values)


@cache
def _template(name: str) -> "Template":
    from jinja2 import StrictUndefined, Template

    source = resources.files(__name__).joinpath(name).read_text("utf-8")
    template: Template = Template(
        source, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
    )
    return template
