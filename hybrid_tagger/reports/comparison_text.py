"""A comparison as `compare` prints it."""

from collections.abc import Iterator

from hybrid_tagger.reports.comparison import Comparison
from hybrid_tagger.reports.evaluation_text import LABELS, heading
from hybrid_tagger.reports.tables import figures, interval, joined, p_value

_ROWS = 20
_SCHEMES = 12
#: A terminal has room for this many words on either side.
_CONTEXT = 4


def format_comparison(comparison: Comparison, limit: int = 20) -> str:
    """The figures, and then the first few disagreements in their context."""
    agreement, column = comparison.agreement, comparison.column.upper()
    parts = [
        f"{title(comparison)}\nThe engines agree on {agreement}% of the {column} tags.",
        *(_with_gold(comparison) if comparison.evaluations else _without_gold(comparison)),
    ]
    marks = ["Gold"] if comparison.evaluations else []
    rows = []
    for each in comparison.disagreements[:limit]:
        left, right = each.left.split()[-_CONTEXT:], each.right.split()[:_CONTEXT]
        context = " ".join([*left, f"[{each.word}]", *right])
        rows.append([*(each.gold for _ in marks), *each.tags, context])
    head = [*marks, *comparison.engines, "Context"]
    parts.append(figures(head, rows, names=len(head)))
    if more := agreement.total - agreement.right - len(rows):
        parts.append(f"Disagreements not shown: {more:,}. See --show and --html.")
    return joined(parts)


def title(comparison: Comparison) -> str:
    """What was compared, on how much."""
    folds = max((len(each.parts) for each in comparison.evaluations.values()), default=1)
    sizes = heading(comparison.pack, folds, comparison.patterns.total(), comparison.sentences)
    return sizes if comparison.evaluations else f"{sizes}, with no gold tags"


def _without_gold(comparison: Comparison) -> Iterator[str]:
    rows = ((pair.first, pair.second, pair.agreement) for pair in comparison.pairs)
    yield figures(["Engine", "Against", "Agree"], rows, names=2)


def _with_gold(comparison: Comparison) -> Iterator[str]:
    column, engines = comparison.column, comparison.engines
    scores = {name: each.headline for name, each in comparison.evaluations.items()}
    others = [name for name in scores[engines[0]] if name != column]
    yield figures(
        ["Engine", column.upper(), "95% interval", *map(LABELS.__getitem__, others)],
        (
            (name, own[column], interval(own[column]), *map(own.__getitem__, others))
            for name, own in scores.items()
        ),
    )
    yield figures(
        ["Engine", "Against", "Agree", "Wins", "Losses", "p (McNemar)"],
        ((*pair[:-1], p_value(pair.p or 0)) for pair in comparison.pairs),
        names=2,
    )
    rows = ((name, score.right, score) for name, score in comparison.who_was_right.items())
    yield figures(["Right where they differ", "Words", "%"], rows)
    tables = ("known", "Lexicon", 2), ("tag", "Gold tag", _ROWS), ("scheme", "Scheme", _SCHEMES)
    for kind, name, size in tables:
        groups = comparison.by(kind).items()
        listed = [(group, own[engines[0]].total, *own.values()) for group, own in groups]
        yield figures([name, "Words", *engines], listed[:size])
