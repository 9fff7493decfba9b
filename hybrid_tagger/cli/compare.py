"""`hybrid-tagger compare`"""

import json

import click

import hybrid_tagger
from hybrid_tagger.cli import measuring, options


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
@click.option(
    "--limit", type=click.IntRange(0), default=20, metavar="N", help="List N disagreements."
)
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
    limit: int,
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
    from hybrid_tagger.reports.inputs import compare_corpus

    measuring.column(tagset, folds)
    comparison = Comparison(engines.replace(",", " ").split(), tagset)
    corpus = options.corpus(files, text, source_format, encoding, column=column)
    tagger = hybrid_tagger.load(pack or "hi") if pack or not folds else None
    options.protect(html, corpus.files, tagger and tagger.pack)
    if tagger and not folds:
        compare_corpus(comparison, tagger, corpus)
        for evaluation in list(comparison.evaluations.values())[:1]:
            measuring.warn_of_tags(evaluation.strange, len(evaluation.outcomes))
    else:
        from hybrid_tagger.reports.folds import cross_compare

        corpus.tagged = True
        with options.progress() as report:
            cross_compare(comparison, corpus.sentences(), folds or 0, pack, report)
    if html:
        from hybrid_tagger.reports.comparison_page import comparison_page
        from hybrid_tagger.text.files import atomic_write

        with atomic_write(html) as file:
            file.write(comparison_page(comparison).encode())
    if as_json:
        click.echo(json.dumps(comparison.as_json(), ensure_ascii=False, indent=2))
    else:
        from hybrid_tagger.reports.comparison_text import format_comparison

        click.echo(format_comparison(comparison, limit), nl=False)
