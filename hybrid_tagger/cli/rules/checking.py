"""`hybrid-tagger rules check` and `test`, which need no corpus."""

import sys

import click

import hybrid_tagger
from hybrid_tagger.cli import options

_folder = click.argument("folder", metavar="[PACK]", required=False)


def _one(folder: str | None, pack: str) -> str:
    """The pack, which is all that these commands read, may be named without `--pack`."""
    source = click.get_current_context().get_parameter_source("pack")
    if folder and source is not click.core.ParameterSource.DEFAULT:
        raise click.UsageError("name the pack once")
    return folder or pack


@click.command()
@_folder
@options.pack
def check(folder: str | None, pack: str) -> None:
    """List every mistake in a pack's files.

    \b
    Example:
      hybrid-tagger rules check --pack mine
    """
    from hybrid_tagger.explaining.wording import counted
    from hybrid_tagger.formats.table import printable
    from hybrid_tagger.workshop.checking import check_pack

    faults = check_pack(pack := _one(folder, pack))
    for fault in faults:
        click.echo(printable(str(fault)))
    click.echo(f"{counted(len(faults), 'mistake') if faults else 'No mistakes'} in {pack}.")
    sys.exit(1 if faults else 0)


@click.command()
@_folder
@options.pack
@options.engine
@click.option("-v", "--verbose", is_flag=True, help="List the examples that pass too.")
def test(folder: str | None, pack: str, engine: str | None, verbose: bool) -> None:
    """Run each rule's examples and counter-examples.

    \b
    Example:
      hybrid-tagger rules test --pack mine
    """
    from hybrid_tagger.workshop.examples import format_trials, run_examples, untested

    tagger = hybrid_tagger.load(_one(folder, pack), engine)
    trials = run_examples(tagger)
    click.echo(format_trials(trials, untested(tagger), verbose), nl=False)
    sys.exit(1 if any(trial.problems for trial in trials) else 0)


@click.command()
def schema() -> None:
    """Print the JSON Schema of a pack's files, for editors.

    \b
    Example:
      hybrid-tagger rules schema > mine/schema.json
    """
    from hybrid_tagger.workshop.starter import schema_text

    click.echo(schema_text(), nl=False)
