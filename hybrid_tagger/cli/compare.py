"""`hybrid-tagger compare`"""

import click

import hybrid_tagger
from hybrid_tagger.cli import measuring, options, printing


@click.command("compare")
@click.argument("files", metavar="[FILE]...", nargs=-1)
@options.text
@measuring.pack
@click.option(
    "--engines",
    metavar="A,B,...",
    default="rules,hmm,hybrid",
    show_default=True,
    help="Two or more.",
)
@options.source_format
@options.tagset
@options.column
@options.encoding
@measuring.folds
@click.option("--html", metavar="FILE", help="Write a page with charts and a concordance too.")
@printing.show(20, "Disagreements to list.")
@measuring.as_json
def command(
    files: tuple[str, ...],
    text: str | None,
    pack: str | None,
    engines: str,
    source_format: str | None,
    tagset: str | None,
    column: str | None,
    encoding: str | None,
    folds: int | None,
    html: str | None,
    show: int,
    as_json: bool,
) -> None:
    """Set engines side by side on raw text or, with their scores, on a tagged corpus.

    \b
    Examples:
      hybrid-tagger compare --text "राम अच्छा गाता है।"
      hybrid-tagger compare dev.conllu --html report.html
      hybrid-tagger compare small.txt --engines rules,hmm,crf --folds 5
    """
    from hybrid_tagger.reports.comparison import Comparison
    from hybrid_tagger.reports.inputs import read_gold, rereadable

    measuring.column(tagset, folds)
    comparison = Comparison(engines.replace(",", " ").split(), tagset)
    corpus = options.corpus(files, text, source_format, encoding, column=column)
    tagger = hybrid_tagger.load(pack or "hi")
    options.protect(html, corpus.files, tagger.pack)
    if folds:
        from hybrid_tagger.reports.folds import cross_compare

        corpus.tagged = True
        with options.progress() as report:
            cross_compare(comparison, corpus.sentences(), folds, pack, report)
    elif gold := read_gold(corpus := rereadable(corpus), tagger, tagset):
        evaluation = comparison.add_gold(tagger, gold).evaluations[comparison.engines[0]]
        measuring.warn_of_tags(evaluation.strange, len(evaluation.outcomes))
    else:
        comparison.add_text(tagger, corpus.sentences(tagger))
    if html:
        from hybrid_tagger.reports.comparison_page import comparison_page
        from hybrid_tagger.text.files import atomic_write

        with atomic_write(html) as file:
            file.write(comparison_page(comparison).encode())
    if as_json:
        printing.echo_json(comparison.as_json())
    else:
        from hybrid_tagger.reports.comparison_text import format_comparison

        click.echo(format_comparison(comparison, show), nl=False)
