"""`hybrid-tagger rules stats` and `diff`, which measure rules on a corpus."""

import sys

import click

import hybrid_tagger
from hybrid_tagger.cli import measuring, options, printing
from hybrid_tagger.errors import TaggerError


@click.command()
@click.argument("files", metavar="GOLD...", nargs=-1, required=True)
@options.pack
@options.engine
@options.source_format
@options.encoding
@click.option("--rule", "names", multiple=True, metavar="ID", help="Only this rule; may repeat.")
@printing.show(None, "False positives to list for each rule.  [default: 2; with --rule, 50]")
@measuring.as_json
def stats(
    files: tuple[str, ...],
    pack: str,
    engine: str | None,
    source_format: str | None,
    encoding: str | None,
    names: tuple[str, ...],
    show: int | None,
    as_json: bool,
) -> None:
    """Measure each rule and scheme on a tagged corpus.

    \b
    Examples:
      hybrid-tagger rules stats dev.conllu --pack mine
      hybrid-tagger rules stats dev.conllu --rule progressive
    """
    from hybrid_tagger.workshop.stats import rule_stats
    from hybrid_tagger.workshop.stats_text import format_stats, stats_as_json

    gold = options.corpus(files, None, source_format, encoding, tagged=True).sentences()
    found = rule_stats(hybrid_tagger.load(pack, engine), gold, names)
    if as_json:
        printing.echo_json(stats_as_json(found))
    else:
        most = (50 if names else 2) if show is None else show
        printing.echo(format_stats(found, most, printing.on_terminal()))


@click.command()
@click.argument("old")
@click.argument("new")
@click.argument("files", metavar="[FILE]...", nargs=-1)
@options.text
@options.engine
@options.source_format
@options.column
@options.encoding
@click.option(
    "--fail-on",
    type=click.Choice(["changed", "broken", "worse", "never"]),
    help="When to exit with status 1: any word changed, any broken, or more broken than fixed.  "
    "[default: broken with gold, else changed]",
)
@printing.show(20, "Changes to list, of each kind.")
@measuring.as_json
def diff(
    old: str,
    new: str,
    files: tuple[str, ...],
    text: str | None,
    engine: str | None,
    source_format: str | None,
    column: str | None,
    encoding: str | None,
    fail_on: str | None,
    show: int,
    as_json: bool,
) -> None:
    """Compare the packs OLD and NEW on gold or on raw text.

    \b
    Examples:
      hybrid-tagger rules diff hi mine dev.conllu
      hybrid-tagger rules diff hi mine stories/ --fail-on never
    """
    from hybrid_tagger.workshop.diff import diff_corpus
    from hybrid_tagger.workshop.diff_text import difference_as_json, format_difference

    taggers = hybrid_tagger.load(old, engine), hybrid_tagger.load(new, engine)
    found = diff_corpus(
        *taggers, options.corpus(files, text, source_format, encoding, column=column)
    )
    if not found.words:
        raise TaggerError("there are no words to compare")
    if fail_on in ("broken", "worse") and not found.old:
        raise click.UsageError(f"--fail-on {fail_on} needs a tagged corpus")
    if as_json:
        printing.echo_json(difference_as_json(found))
    else:
        printing.echo(format_difference(found, show, printing.on_terminal()))
    sys.exit(1 if found.fails(fail_on) else 0)
