"""`hybrid-tagger rules`"""

import gc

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
    # A corpus is millions of objects with no cycles, which the collector would keep going through.
    gc.set_threshold(100_000)
