"""`hybrid-tagger eval`"""

import click

import hybrid_tagger
from hybrid_tagger.cli import measuring, options, printing


@click.command("eval")
@click.argument("files", metavar="GOLD...", nargs=-1, required=True)
@measuring.pack
@options.engine
@options.source_format
@options.tagset
@options.encoding
@click.option("--raw", is_flag=True, help="Start from the gold's text, not from its tokens.")
@measuring.folds
@measuring.as_json
def command(
    files: tuple[str, ...],
    pack: str | None,
    engine: str | None,
    source_format: str | None,
    tagset: str | None,
    encoding: str | None,
    raw: bool,
    folds: int | None,
    as_json: bool,
) -> None:
    """Score the tagger against a tagged corpus.

    \b
    Examples:
      hybrid-tagger eval dev.conllu
      hybrid-tagger eval dev.conllu --raw --json
      hybrid-tagger eval small.txt --from word/TAG --folds 5
    """
    from hybrid_tagger.reports.evaluation import evaluate
    from hybrid_tagger.reports.evaluation_text import format_evaluation

    column = measuring.column(tagset, folds)
    gold = list(options.corpus(files, None, source_format, encoding, tagged=True).sentences())
    if folds:
        from hybrid_tagger.reports.folds import cross_validate

        with options.progress() as report:
            evaluation = cross_validate(gold, folds, pack, engine, raw, report)
    else:
        evaluation = evaluate(hybrid_tagger.load(pack or "hi", engine), gold, raw, tagset)
        measuring.warn_of_tags(evaluation.strange, len(evaluation.outcomes))
    if as_json:
        printing.echo_json(evaluation.as_json())
    else:
        click.echo(format_evaluation(evaluation, column), nl=False)
