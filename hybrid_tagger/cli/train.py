"""`hybrid-tagger train`"""

import click

from hybrid_tagger.cli import options
from hybrid_tagger.errors import TaggerError


@click.command("train")
@click.argument("corpora", metavar="CORPUS...", nargs=-1, required=True)
@click.option("--out", required=True, metavar="DIR", help="The folder for the new pack.")
@click.option("--pack", "base", metavar="NAME|DIR", help="A pack to adapt.  [default: none]")
@click.option("--fresh", is_flag=True, help="Take only that pack's hand-written files.")
@options.source_format
@options.encoding
def command(
    corpora: tuple[str, ...],
    out: str,
    base: str | None,
    fresh: bool,
    source_format: str | None,
    encoding: str | None,
) -> None:
    """Learn a pack from tagged corpora, or adapt one to them. DIR then works as --pack.

    Hand-written files that are already in DIR are used and kept.

    \b
    Examples:
      hybrid-tagger train telugu.conllu --out telugu
      hybrid-tagger train corrected.conllu --pack hi --out mine
    """
    from hybrid_tagger.learning.training import train

    if fresh and base is None:
        raise click.UsageError("--fresh needs --pack")
    corpus = options.corpus(corpora, None, source_format, encoding, tagged=True)
    if not (sentences := list(corpus.sentences())):
        raise TaggerError(f"there are no sentences in {', '.join(corpora)}")
    with options.progress() as report:
        train(sentences, out, base=base, fresh=fresh, progress=report)
    words = sum(map(len, sentences))
    click.echo(f"Learned from {words:,} words in {len(sentences):,} sentences.", err=True)
    click.echo(f"Use it with: hybrid-tagger tag --pack {click.format_filename(out)}", err=True)
