"""What `rules diff` found, as tables or as JSON."""

from typing import Any

from hybrid_tagger.explaining import as_plain
from hybrid_tagger.explaining.wording import counted
from hybrid_tagger.reports.tables import figures, joined
from hybrid_tagger.workshop.concordance import concordance
from hybrid_tagger.workshop.diff import BROKEN, FIXED, OTHER, VERDICTS, Difference

_ORDER = (FIXED, BROKEN, OTHER)


def format_difference(found: Difference, show: int, on_terminal: bool = False) -> str:
    """The totals, the causes, and up to `show` changes of each verdict, the broken ones first."""
    total = found.counts.total()
    summary = f"{total:,} of {counted(found.words, 'word')} changed"
    causes = sorted(found.causes.items(), key=lambda pair: -pair[1].total())
    shown = [c for v in VERDICTS for c in [c for c in found.changes if c.verdict == v][:show]]
    if found.old:
        summary += ": " + ", ".join(f"{found.counts[each]:,} {each}" for each in _ORDER)
        summary += f". Right tags: {found.old}% before, {found.new}% after"
        counts = [[name, *(own[each] for each in _ORDER)] for name, own in causes]
        table = figures(["Cause", *map(str.title, _ORDER)], counts)
        rows = [([c.verdict, c.old, c.new, c.gold, c.cause], c.line) for c in shown]
        changes = concordance(["", "Old", "New", "Gold", "Cause"], rows, on_terminal)
    else:
        table = figures(["Cause", "Changed"], [[name, own.total()] for name, own in causes])
        rows = [([c.old, c.new, c.cause], c.line) for c in shown]
        changes = concordance(["Old", "New", "Cause"], rows, on_terminal)
    rest = f"--show lists the other {total - len(shown):,}." if total > len(shown) else ""
    return joined([f"{summary}.", table, changes, rest])


def difference_as_json(found: Difference) -> dict[str, Any]:
    """The totals, the causes and the changes."""
    return {
        "words": found.words,
        "changed": found.counts.total(),
        **{verdict: found.counts[verdict] for verdict in _ORDER},
        "old": found.old.as_json(),
        "new": found.new.as_json(),
        "causes": found.causes,
        "changes": as_plain(found.changes),
    }
