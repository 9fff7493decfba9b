"""The `hybrid-tagger` command. A subcommand's module is imported only when it is run."""

import gc
import importlib
import io
import os
import signal
import sys
import threading
from typing import Any

import click

from hybrid_tagger.errors import TaggerError, unknown

#: Each name is a module of this package that defines `command`.
COMMANDS = {
    "tag": "Tag text or a corpus.",
    "analyze": "Show every reading of a word, with its morphemes.",
    "explain": "Say why each word got its tag.",
    "eval": "Score the tagger against a tagged corpus.",
    "train": "Learn a pack from a tagged corpus, or adapt one.",
    "compare": "Set engines side by side.",
    "init": "Start a pack of your own.",
    "rules": "Check, test, measure, compare, suggest and try rules.",
    "parse": "Parse a sentence with a probabilistic grammar.",
    "serve": "Open the workbench in a browser.",
    "packs": "List the installed packs.",
}


class _Commands(click.Group):
    """Finds subcommands lazily, and turns every expected failure into one short line."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            ctx.fail(unknown("command", cmd_name, COMMANDS))
        return importlib.import_module(f"{__name__}.{cmd_name}").command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # A Windows pipe or the C locale would otherwise be unable to write Devanagari.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        if threading.current_thread() is threading.main_thread():
            # An exception, unlike the default action, lets a half-written file be removed.
            signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        # A corpus is millions of objects with no cycles, which the collector would keep revisiting.
        gc.set_threshold(100_000)
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
            return result
        except TaggerError as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:
            # The reader, such as `head`, has all that it wants.
            _drop_output()
            ctx.exit(0)
        except OSError as error:
            if error.filename is None:
                _drop_output()
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{place}{error.strerror or error}") from None
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(130)


def _drop_output() -> None:
    """Keep Python from failing again when it flushes standard output at exit."""
    if sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hybrid-tagger", prog_name="hybrid-tagger")
def main() -> None:
    """Tag parts of speech, with a reason for every tag.

    \b
    Example:
      hybrid-tagger tag --text "राम अच्छा गाता है।"
    """
