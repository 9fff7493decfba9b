"""`hybrid-tagger rules`"""

import click

from hybrid_tagger.cli.rules import checking, drafting, measuring

_CHECKS = [checking.check, checking.test, checking.schema]


@click.group(
    "rules", commands=[*_CHECKS, measuring.stats, measuring.diff, drafting.find, drafting.suggest]
)
def command() -> None:
    """Check, test, measure, compare, suggest and try rules.

    \b
    Examples:
      hybrid-tagger rules check --pack mine
      hybrid-tagger rules diff hi mine dev.conllu
    """
