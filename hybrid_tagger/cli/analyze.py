"""`hybrid-tagger analyze`"""

import click

import hybrid_tagger
from hybrid_tagger.cli import options, printing


@click.command("analyze")
@click.argument("words", metavar="WORD...", type=options.TEXT, nargs=-1, required=True)
@options.pack
@click.option("--paradigm", is_flag=True, help="List the forms that the word's entry generates.")
@printing.show(300, "With --paradigm, the most forms of an entry; the simplest come first.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(words: tuple[str, ...], pack: str, paradigm: bool, show: int, as_json: bool) -> None:
    """Show every reading of a word, with its morphemes.

    \b
    Examples:
      hybrid-tagger analyze सोएगा लड़कियाँ
      hybrid-tagger analyze --paradigm लड़का
    """
    from hybrid_tagger.explaining import as_plain
    from hybrid_tagger.workshop.analysis import analyses, format_analysis, format_table, tables

    tagger, text, on_terminal = hybrid_tagger.load(pack), " ".join(words), printing.on_terminal()
    if paradigm:
        found = [table for word in text.split() for table in tables(tagger, word, show)]
        plain, parts = as_plain(found), [format_table(each, on_terminal) for each in found]
    else:
        readings = list(analyses(tagger, text.split()))
        plain, parts = as_plain(readings), [format_analysis(each, on_terminal) for each in readings]
    printing.echo_json(plain) if as_json else printing.echo("\n".join(parts))
