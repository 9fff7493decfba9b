"""HTML from the package's templates. Whatever goes into one is escaped."""

from functools import cache
from typing import Any
from unicodedata import bidirectional

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from hybrid_tagger.formats.table import printable
from hybrid_tagger.reports import tables


@cache
def templates(*packages: str) -> Environment:
    """The reports' templates, and those of some other packages."""
    loader = ChoiceLoader([PackageLoader(name) for name in (*packages, __package__)])
    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_shown,
    )
    environment.filters |= {"interval": tables.interval, "p_value": tables.p_value}
    environment.filters |= {"count": "{:,}".format}
    return environment


def direction(text: str) -> str:
    """Which way most of a text's letters run, as HTML names it."""
    kinds = list(map(bidirectional, text[:2000]))
    return "rtl" if kinds.count("R") + kinds.count("AL") > kinds.count("L") else "ltr"


def _shown(value: Any) -> Any:
    """A control character in a word must not turn the text around it."""
    return printable(value) if type(value) is str else value
