"""`hybrid-tagger rules`"""

import click

from hybrid_tagger.cli.rules import checking, measuring


@click.group("rules", commands=[checking.check, checking.test, measuring.stats])
def command() -> None:
    """Check, test, measure, compare, suggest and try rules.

    \b
    Examples:
      hybrid-tagger rules check --pack mine
      hybrid-tagger rules diff hi mine dev.conllu
    """
