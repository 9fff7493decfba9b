"""`hybrid-tagger init`"""

import shlex
from pathlib import Path

import click


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--extends",
    metavar="NAME|DIR",
    help="The pack to build on. Without one, the pack starts a new language.",
)
def command(folder: Path, extends: str | None) -> None:
    """Start a pack of your own.

    \b
    Example:
      hybrid-tagger init mine --extends hi
    """
    from hybrid_tagger.workshop.starter import reference, start_pack

    for file in start_pack(folder, extends):
        click.echo(file)
    if not extends:
        click.echo("This pack knows no words yet. To build on Hindi, use --extends hi.")
    click.echo(
        f"Edit these, then run: hybrid-tagger rules check --pack {shlex.quote(reference(folder))}"
    )
