"""`hybrid-tagger rules find` and `suggest`, which help to write new rules."""

from typing import Any

import click

import hybrid_tagger
from hybrid_tagger.cli import measuring, options, printing


def _conditions(name: str, what: str) -> Any:
    return click.option(
        f"--{name}", f"{name}_", type=options.TEXT, multiple=True, metavar="CONDITION", help=what
    )


@click.command()
@click.argument("files", metavar="[FILE]...", nargs=-1)
@click.option("--target", type=options.TEXT, metavar="TEST", help="The word's test, in YAML.")
@_conditions("if", "A condition that must hold; may repeat.")
@_conditions("unless", "A condition that must not hold; may repeat.")
@click.option(
    "--when",
    type=click.Choice(["before", "after"]),
    help="Test all of each word's readings, or only its chosen tag.  [default: before]",
)
@click.option("--rule", type=options.TEXT, metavar="ID", help="Find where this rule fires.")
@options.text
@options.pack
@options.engine
@options.source_format
@options.column
@options.encoding
@printing.show(40, "Matches to list.")
@measuring.as_json
def find(
    files: tuple[str, ...],
    target: str | None,
    if_: tuple[str, ...],
    unless_: tuple[str, ...],
    when: str | None,
    rule: str | None,
    text: str | None,
    pack: str,
    engine: str | None,
    source_format: str | None,
    column: str | None,
    encoding: str | None,
    show: int,
    as_json: bool,
) -> None:
    """Search gold or raw text with a rule's conditions.

    \b
    Examples:
      hybrid-tagger rules find dev.conllu --target "form: जो" --if "{at: 1, upos: NOUN}"
      hybrid-tagger rules find stories/ --rule progressive
    """
    from hybrid_tagger.explaining import as_plain
    from hybrid_tagger.reports.inputs import read_gold, rereadable
    from hybrid_tagger.workshop import finding

    if bool(rule) == bool(target or if_ or unless_) or (rule and when):
        raise click.UsageError("give either --rule, or a --target and conditions")
    item = {"target": finding.read_part("target", target or "{}"), "when": when}
    for key, texts in (("if", if_), ("unless", unless_)):
        item[key] = [condition for each in texts for condition in finding.read_part(key, each)]
    tagger = hybrid_tagger.load(pack, engine)
    search = finding.by_rule(tagger, rule) if rule else finding.by_conditions(tagger, item)
    corpus = rereadable(options.corpus(files, text, source_format, encoding, column=column))
    gold = read_gold(corpus, tagger)
    found = finding.find(tagger, search, gold or corpus.sentences(tagger), show, bool(gold))
    if as_json:
        printing.echo_json(as_plain(found))
    else:
        printing.echo(finding.format_findings(found, printing.on_terminal()))


@click.command()
@click.argument("files", metavar="GOLD...", nargs=-1, required=True)
@options.pack
@options.engine
@options.source_format
@options.encoding
@printing.show(10, "The most rules to learn, and unknown words to list.")
def suggest(
    files: tuple[str, ...],
    pack: str,
    engine: str | None,
    source_format: str | None,
    encoding: str | None,
    show: int,
) -> None:
    """Learn short rules from the errors, and list unknown words.

    \b
    Example:
      hybrid-tagger rules suggest corrected.conllu --pack mine > suggested.yaml
    """
    from hybrid_tagger.workshop import suggestions
    from hybrid_tagger.workshop.suggestions_text import format_suggestions

    gold = options.corpus(files, None, source_format, encoding, tagged=True).sentences()
    found = suggestions.suggest(hybrid_tagger.load(pack, engine), gold, show)
    printing.echo(format_suggestions(found, show))
