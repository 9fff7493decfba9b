"""`hybrid-tagger train`"""

from typing import Any

import click

import hybrid_tagger
from hybrid_tagger.cli import options
from hybrid_tagger.errors import TaggerError


@click.command("train")
@click.argument("corpora", metavar="CORPUS...", nargs=-1, required=True)
@click.option("--out", required=True, metavar="DIR", help="The folder for the new pack.")
@click.option("--pack", "base", metavar="NAME|DIR", help="A pack to adapt.  [default: none]")
@click.option("--fresh", is_flag=True, help="Take only that pack's hand-written files.")
@click.option(
    "--engine",
    "engines",
    multiple=True,
    metavar="A,B,...",
    help="Also train these classic methods, such as cn2, brill or memm, or `all`.",
)
@click.option(
    "--window",
    type=click.IntRange(1, 5),
    metavar="N",
    help="Words that cn2 and brill see each way.  [default: 2]",
)
@click.option(
    "--untagged", multiple=True, metavar="FILE", help="Raw text for hmm-em to learn from."
)
@options.source_format
@options.encoding
def command(
    corpora: tuple[str, ...],
    out: str,
    base: str | None,
    fresh: bool,
    engines: tuple[str, ...],
    window: int | None,
    untagged: tuple[str, ...],
    source_format: str | None,
    encoding: str | None,
) -> None:
    """Learn a pack from tagged corpora, or adapt one to them. DIR then works as --pack.

    Hand-written files that are already in DIR are used and kept.

    \b
    Examples:
      hybrid-tagger train telugu.conllu --out telugu
      hybrid-tagger train corrected.conllu --pack hi --out mine
      hybrid-tagger train small.conllu --out class --engine cn2,brill
    """
    from hybrid_tagger.learning.training import train

    names = [name.strip() for item in engines for name in item.split(",") if name.strip()]
    if (window or untagged) and not names:
        raise click.UsageError("--window and --untagged need --engine")
    if fresh and base is None:
        raise click.UsageError("--fresh needs --pack")
    corpus = options.corpus(corpora, None, source_format, encoding, tagged=True)
    if not (sentences := list(corpus.sentences())):
        raise TaggerError(f"there are no sentences in {', '.join(corpora)}")
    with options.progress() as report:
        if names:
            from hybrid_tagger.methods.training import train_engines

            settings: dict[str, Any] = {"window": window} if window else {}
            if untagged:
                tagger = hybrid_tagger.load(base) if base else None
                raw = options.corpus(untagged, encoding=encoding).sentences(tagger)
                settings["untagged"] = [sentence.words for sentence in raw]
            train_engines(
                sentences, out, names, base=base, fresh=fresh, progress=report, **settings
            )
        else:
            train(sentences, out, base=base, fresh=fresh, progress=report)
    words = sum(map(len, sentences))
    click.echo(f"Learned from {words:,} words in {len(sentences):,} sentences.", err=True)
    click.echo(f"Use it with: hybrid-tagger tag --pack {click.format_filename(out)}", err=True)
