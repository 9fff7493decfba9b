"""`hybrid-tagger tag`"""

import gc
import os
import sys
from contextlib import nullcontext

import click

import hybrid_tagger
from hybrid_tagger.cli import options

_ROMANISATION = click.Choice(["wx", "iso"], case_sensitive=False)


@click.command("tag")
@click.argument("files", metavar="[FILE]...", nargs=-1)
@options.text
@options.pack
@options.engine
@options.source_format
@click.option(
    "--to",
    metavar="FORMAT",
    help="table, conllu, ssf, word/TAG, word_TAG, word\\TAG, nltk, ilci, vertical, jsonl, csv or "
    "tsv.  [default: by the extension of -o, table on a terminal, else conllu]",
)
@options.tagset
@click.option("-o", "--output", metavar="FILE", help="Write here, whole or not at all.")
@options.column
@options.encoding
@click.option("--from-script", type=_ROMANISATION, help="The input is in WX or ISO 15919.")
@click.option("--to-script", type=_ROMANISATION, help="Write words and lemmas in WX or ISO 15919.")
@click.option("--keep-tags", is_flag=True, help="Keep the input's tags, and fill in the rest.")
@click.option("--alternatives", is_flag=True, help="Add each word's other tags and their odds.")
@click.option("--chunks", is_flag=True, help="Add phrases. With --to word/TAG they are brackets.")
@click.option("--nfc", is_flag=True, help="Write words in Unicode NFC, as UD requires.")
@click.option("--review", is_flag=True, help="List the least confident tenth of the words.")
@click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help="Tag on N processes.")
@click.option("--scheduler", metavar="ADDRESS", help="Tag on this Dask cluster.")
def command(
    files: tuple[str, ...],
    text: str | None,
    pack: str,
    engine: str | None,
    source_format: str | None,
    to: str | None,
    tagset: str | None,
    output: str | None,
    column: str | None,
    encoding: str | None,
    from_script: str | None,
    to_script: str | None,
    keep_tags: bool,
    alternatives: bool,
    chunks: bool,
    nfc: bool,
    review: bool,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Tag files, folders, --text or standard input.

    \b
    Examples:
      hybrid-tagger tag --text "राम अच्छा गाता है।"
      hybrid-tagger tag stories/ -o stories.jsonl --jobs 4
      hybrid-tagger tag posts.csv --column body --to word/TAG --tagset bis
    """
    from hybrid_tagger.formats.names import format_of_name
    from hybrid_tagger.formats.output import Style, output_file
    from hybrid_tagger.formats.review import review_list
    from hybrid_tagger.jobs import Job, tag_corpus

    if review and (to or jobs or scheduler):
        raise click.UsageError("--review prints its own list; leave out --to, --jobs, --scheduler")
    output = None if output == "-" else output
    corpus = options.corpus(files, text, source_format, encoding, column=column, script=from_script)
    tagger = hybrid_tagger.load(pack, engine=engine)
    options.protect(output, corpus.files, tagger.pack)
    is_shown = output is None and sys.stdout.isatty()
    to = to or format_of_name(output or "") or ("table" if is_shown else "conllu")
    on_terminal = is_shown and os.environ.get("TERM") != "dumb"
    if chunks:
        from hybrid_tagger.chunking import require

        require(tagger.pack)
    style = Style(to, tagset, to_script, alternatives, chunks, on_terminal, nfc=nfc)
    # The pack lives to the end. Frozen, it is not searched for cycles, at exit or in a worker.
    gc.freeze()
    with (
        output_file(output) if output else nullcontext(sys.stdout.buffer) as file,
        options.progress(not (is_shown or review) and (corpus.size or 0) > 1_000_000) as report,
    ):
        if review:
            sentences = tagger.annotate(corpus.sentences(tagger), keep_tags, alternatives=True)
            file.write(review_list(sentences, style, tagger.pack).encode())
        else:
            tag_corpus(
                Job(tagger, style, keep_tags), corpus, file, jobs, scheduler, report, options.warn
            )
