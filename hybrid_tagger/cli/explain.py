"""`hybrid-tagger explain`"""

import click

import hybrid_tagger
from hybrid_tagger.cli import options, printing
from hybrid_tagger.errors import TaggerError, unknown


@click.command("explain")
@click.argument("files", metavar="[FILE]...", nargs=-1)
@options.text
@options.pack
@options.engine
@options.source_format
@options.column
@options.encoding
@click.option("--word", "words", type=options.TEXT, multiple=True, help="Only this word.")
@click.option("--rule", type=options.TEXT, metavar="ID", help="Say why it did or did not fire.")
@click.option("--scheme", metavar="NAME", help="Print this scheme's whole tree, and tag nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each sentence.")
def command(
    files: tuple[str, ...],
    text: str | None,
    pack: str,
    engine: str | None,
    source_format: str | None,
    column: str | None,
    encoding: str | None,
    words: tuple[str, ...],
    rule: str | None,
    scheme: str | None,
    as_json: bool,
) -> None:
    """Say why each word got its tag.

    \b
    Examples:
      hybrid-tagger explain --text "राम अच्छा गाता है।"
      hybrid-tagger explain --text "उस ने गाया।" --rule oblique-demonstrative
      hybrid-tagger explain --scheme DET+DEM-PRON+PRP
    """
    from hybrid_tagger.explaining import as_plain, explain, scheme_trees
    from hybrid_tagger.explaining.text import format_attempts, format_explanation, format_tree

    if scheme and (files or text or words or rule):
        raise click.UsageError("--scheme takes no text, --word or --rule")
    tagger = hybrid_tagger.load(pack, engine)
    if scheme:
        if scheme not in (trees := scheme_trees(tagger)):
            raise TaggerError(unknown("scheme", scheme, trees))
        tree = trees[scheme]
        return printing.echo_json(as_plain(tree)) if as_json else printing.echo(format_tree(tree))
    corpus = options.corpus(files, text, source_format, encoding, column=column)
    key, sentences, gap = tagger.pack.key, corpus.sentences(tagger), None
    if keys := set(map(key, words)):
        sentences = (each for each in sentences if not keys.isdisjoint(map(key, each.words)))
    for found in explain(tagger, sentences, rule):
        only = [at for at, word in enumerate(found.words) if key(word.text) in keys] or None
        if as_json:
            printing.echo_json(as_plain(found), indent=None)
        elif rule:
            printing.echo((gap or "") + format_attempts(found, rule, only))
        else:
            printing.echo((gap or "") + format_explanation(found, only, printing.on_terminal()))
        gap = "\n"
    if keys and gap is None:
        raise TaggerError(f"the text does not have the word {words[0][:60]!r}")
