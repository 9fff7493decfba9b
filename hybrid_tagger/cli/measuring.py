"""What `eval`, `compare` and `packs` have in common."""

from collections import Counter

import click

from hybrid_tagger.cli import options

pack = click.option(
    "--pack",
    metavar="NAME|DIR",
    help="A bundled pack, or a folder of your own.  [default: hi; with --folds, none]",
)
folds = click.option(
    "--folds",
    type=click.IntRange(2, 100),
    metavar="K",
    help="Cross-validate: train anew for each of K parts, on the corpus alone or with the "
    "hand-written files of --pack.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")


def column(tagset: str | None, folds: int | None) -> str | None:
    """The column that `--tagset` asks about."""
    if tagset and folds and tagset.lower() not in ("upos", "xpos"):
        raise click.UsageError("--folds learns the corpus's own tags; leave out --tagset")
    return tagset and ("upos" if tagset.lower() == "upos" else "xpos")


def warn_of_tags(strange: Counter[str], words: int) -> None:
    """Say so if the gold seems to be in another tagset."""
    if strange.total() > words / 50:
        names = ", ".join(repr(tag[:20]) for tag, _ in strange.most_common(5))
        options.warn(f"the gold has tags that the pack lacks, such as {names}; see --tagset")
