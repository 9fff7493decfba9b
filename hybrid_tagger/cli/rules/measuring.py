"""`hybrid-tagger rules stats` and `diff`, which measure rules on a corpus."""

import click

import hybrid_tagger
from hybrid_tagger.cli import measuring, options, printing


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
