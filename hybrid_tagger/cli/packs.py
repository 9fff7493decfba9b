"""`hybrid-tagger packs`"""

import click

from hybrid_tagger.cli import measuring, printing


@click.command("packs")
@measuring.as_json
def command(as_json: bool) -> None:
    """List the installed packs, each with its data, licence and accuracy.

    \b
    Example:
      hybrid-tagger packs --json
    """
    from hybrid_tagger.reports.catalogue import catalogue, format_catalogue

    if as_json:
        printing.echo_json(catalogue())
    else:
        click.echo(format_catalogue(catalogue()), nl=False)
