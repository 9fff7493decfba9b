"""Options and steps that several commands share, so that they agree. It imports nothing heavy."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from hybrid_tagger.errors import Place, TaggerError

if TYPE_CHECKING:
    from hybrid_tagger.formats import Corpus

Progress = Callable[[str, float, float | None], None]


class _Text(click.ParamType):
    """An argument in any script, even where the locale is ASCII."""

    name = "text"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            return value.encode("utf-8", "surrogateescape").decode()
        except UnicodeError:
            self.fail("not valid UTF-8", param, ctx)


TEXT = _Text()

pack = click.option(
    "--pack",
    default="hi",
    show_default=True,
    metavar="NAME|DIR",
    help="A bundled pack, or a folder of your own.",
)
engine = click.option(
    "--engine",
    metavar="NAME",
    help="hybrid (the default), hybrid-hmm, rules, trees, hmm, crf, or one that you trained.",
)
text = click.option("--text", type=TEXT, help="Read this text in place of files.")
source_format = click.option(
    "--from",
    "source_format",
    metavar="FORMAT",
    help="text, lines, tokens, conllu, ssf, word/TAG, word_TAG, word\\TAG, nltk, ilci, vertical, "
    "jsonl, csv or tsv.  [default: by extension]",
)
encoding = click.option(
    "--encoding", metavar="NAME", help="The input's encoding, if it is not UTF-8 or marked UTF-16."
)
column = click.option(
    "--column", type=TEXT, metavar="NAME", help="The CSV column or JSON field that holds the text."
)
tagset = click.option(
    "--tagset", metavar="NAME", help="upos, xpos, or one of the pack's, such as bis or iitb."
)


def corpus(
    files: Sequence[str],
    text: str | None = None,
    source_format: str | None = None,
    encoding: str | None = None,
    **settings: Any,
) -> "Corpus":
    """The command's input: its files, its `--text`, or else standard input."""
    from hybrid_tagger.formats import Corpus

    if files and text is not None:
        raise click.UsageError("give files or --text, not both")
    if not files and text is None and sys.stdin.isatty():
        click.echo("Reading standard input. Ctrl-D (Ctrl-Z on Windows) ends it.", err=True)
    return Corpus(files or ["-"], source_format, encoding, text=text, **settings)


def protect(output: str | None, inputs: Iterable[Any], pack: Any = None) -> None:
    """Refuse an output file that is one of the inputs, or one of the pack's own files."""
    if output is None or not os.path.isfile(output):
        return
    own = os.stat(output)
    for path in [*inputs, *(pack.files if pack else ())]:
        try:
            other = os.fstat(sys.stdin.fileno()) if path == "-" else os.stat(path)
        except OSError:
            continue
        if os.path.samestat(own, other):
            raise TaggerError("this file is also an input; write to another", Place(output))
    if any((folder / "rules" / "pack.yaml").is_file() for folder in _pack_roots(output)):
        raise TaggerError("this file belongs to a pack; write to another", Place(output))


def _pack_roots(path: str) -> list[Path]:
    return [
        folder.parent
        for folder in Path(path).resolve().parents
        if folder.name in ("rules", "lexicons")
    ]


def warn(message: str) -> None:
    """Tell the user of something that does not stop the command."""
    click.echo(f"Warning: {message}", err=True)


@contextmanager
def progress(enabled: bool = True) -> Iterator[Progress]:
    """Give `report(stage, done, total)`, which draws a bar for each stage on a terminal."""
    if not (enabled and sys.stderr.isatty()):
        yield lambda stage, done, total: None
        return
    from rich import progress as bars
    from rich.console import Console

    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeElapsedColumn(),
    )
    tasks: dict[str, bars.TaskID] = {}
    with bars.Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as display:

        def report(stage: str, done: float, total: float | None) -> None:
            if stage not in tasks:
                tasks[stage] = display.add_task(stage, total=total)
            display.update(tasks[stage], completed=done, total=total)

        yield report
