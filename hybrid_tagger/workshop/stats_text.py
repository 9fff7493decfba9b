"""The figures of `rules stats`, as tables or as JSON."""

from typing import Any

from hybrid_tagger.explaining import as_plain
from hybrid_tagger.explaining.wording import counted
from hybrid_tagger.reports.tables import figures, joined
from hybrid_tagger.workshop.concordance import concordance
from hybrid_tagger.workshop.stats import SchemeStats, Stats

MOST_SCHEMES = 30


def format_stats(stats: Stats, show: int, on_terminal: bool = False) -> str:
    """The rules, up to `show` false positives of each, and the largest schemes."""
    rules = (
        [each.id, each.stage, each.fired, each.changed, len(each.false_positives), each.precision]
        for each in stats.rules
    )
    wrong = (
        ([rule.id, each.left, each.gold], each.line)
        for rule in sorted(stats.rules, key=lambda rule: rule.precision.percent)
        for each in rule.false_positives[:show]
    )
    mistakes = concordance(["Rule", "It left", "Gold"], wrong, on_terminal)
    schemes = (
        [each.scheme, _deciders(each), each.accuracy.total, each.types, each.accuracy]
        for each in stats.schemes[:MOST_SCHEMES]
    )
    rest = len(stats.schemes) - MOST_SCHEMES
    return joined(
        [
            f"{stats.accuracy}% of {counted(stats.accuracy.total, 'word')} got the right tag.",
            figures(["Rule", "Stage", "Fired", "Changed", "Wrong", "Precision"], rules, 2),
            mistakes and f"False positives, up to {show} a rule, worst rule first:\n{mistakes}",
            figures(["Scheme", "Decided by (%)", "Words", "Types", "Accuracy"], schemes, 2),
            f"--json has {counted(rest, 'smaller scheme')} too." if rest > 0 else "",
        ]
    )


def stats_as_json(stats: Stats) -> dict[str, Any]:
    """All rules with all their false positives, and all schemes."""
    return {
        "accuracy": stats.accuracy.as_json(),
        "rules": [as_plain(r) | {"precision": r.precision.as_json()} for r in stats.rules],
        "schemes": [as_plain(s) | {"accuracy": s.accuracy.as_json()} for s in stats.schemes],
    }


def _deciders(scheme: SchemeStats) -> str:
    shares = {name: round(100 * n / scheme.accuracy.total) for name, n in scheme.deciders.items()}
    return ", ".join(f"{name} {share}" for name, share in shares.items() if share)
