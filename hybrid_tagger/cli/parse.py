"""`hybrid-tagger parse`"""

from decimal import Decimal
from typing import Any

import click

import hybrid_tagger
from hybrid_tagger.cli import options, printing
from hybrid_tagger.errors import TaggerError


@click.command("parse")
@click.argument("files", metavar="[FILE]...", nargs=-1)
@options.text
@click.option(
    "--grammar", required=True, metavar="FILE", help="Rules, or bracketed trees to count them from."
)
@click.option("--tags", is_flag=True, help="Tag the words first, and parse their UPOS or XPOS.")
@options.pack
@options.engine
@options.source_format
@options.encoding
@click.option(
    "--best",
    type=click.IntRange(1, 100),
    default=5,
    show_default=True,
    metavar="N",
    help="Trees per sentence.",
)
@click.option("--show-grammar", is_flag=True, help="Print the rules with their probabilities.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON object for each sentence.")
def command(
    files: tuple[str, ...],
    text: str | None,
    grammar: str,
    tags: bool,
    pack: str,
    engine: str | None,
    source_format: str | None,
    encoding: str | None,
    best: int,
    show_grammar: bool,
    as_json: bool,
) -> None:
    """Print each sentence's likeliest trees, with their probabilities.

    The exit status is 1 if some sentence has no tree.

    \b
    Examples:
      hybrid-tagger parse --grammar gunman.pcfg --text "the gunman sprayed the building"
      hybrid-tagger parse --grammar trees.mrg --tags --pack en --text "Dogs bark."
    """
    from hybrid_tagger.formats.table import printable
    from hybrid_tagger.parsing.grammar import read_grammar, written
    from hybrid_tagger.parsing.parser import Parser

    rules = read_grammar(grammar)
    if show_grammar:
        return printing.echo(written(rules))
    tagger = hybrid_tagger.load(pack, engine=engine) if tags else None
    parser = Parser(rules, {n for tag in tagger.pack.tagset for n in tag if n} if tagger else ())
    sentences, failed = options.corpus(files, text, source_format, encoding).sentences(tagger), 0
    for sentence in filter(len, tagger.annotate(sentences) if tagger else sentences):
        try:
            if not (trees := parser.parse(sentence, best)):
                tokens = " ".join(map(str, sentence)) if tags else sentence.text
                raise TaggerError(f"the grammar gives no tree for: {printable(tokens[:300])}")
        except TaggerError as error:
            click.echo(f"Error: {TaggerError(error.cause, sentence.place)}", err=True)
            trees, failed = [], 1
        if as_json:
            printing.echo_json({"text": sentence.text, "trees": list(map(_record, trees))}, None)
        elif trees:
            lines = [f"# {' '.join(sentence.text.split())}"]
            for tree in trees:
                lines += [f"# p = {_probability(tree)}", *tree.pformat(80).split("\n")]
            click.echo("\n".join(map(printable, lines)) + "\n")
    click.get_current_context().exit(failed)


def _probability(tree: Any) -> str:
    """Four figures, also of a number that is too small for a float."""
    return f"{tree.prob() if tree.logprob() > -1000 else 2 ** Decimal(tree.logprob()):.4g}"


def _record(tree: Any) -> dict[str, Any]:
    probability = float(f"{tree.prob():.12g}")
    return {"probability": probability, "log2": tree.logprob(), "tree": tree.pformat(1 << 30)}
