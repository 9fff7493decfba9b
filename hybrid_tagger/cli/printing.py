"""How the commands that explain and measure print."""

import json
import os
import sys
from typing import Any

import click


def show(default: int | None, what: str) -> Any:
    """The option that bounds a list."""
    kind = click.IntRange(0)
    return click.option(
        "--show", type=kind, default=default, show_default=True, metavar="N", help=what
    )


def on_terminal() -> bool:
    """Whether standard output can take colour and move its cursor."""
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def echo(text: str) -> None:
    """Print whole lines."""
    click.echo(text, nl=False)


def echo_json(value: Any, indent: int | None = 2) -> None:
    """Print a value as JSON, in its own script."""
    click.echo(json.dumps(value, ensure_ascii=False, indent=indent))
