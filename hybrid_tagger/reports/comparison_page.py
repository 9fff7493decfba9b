"""A comparison as one self-contained HTML page."""

from collections import Counter
from itertools import combinations
from math import floor, log
from typing import NamedTuple

from hybrid_tagger.reports.comparison import Comparison
from hybrid_tagger.reports.comparison_text import title
from hybrid_tagger.reports.evaluation_text import LABELS
from hybrid_tagger.reports.pages import direction, templates
from hybrid_tagger.reports.scores import Score

_TAGS = 20
_OTHER = "(other)"


class Chart(NamedTuple):
    """Each engine's score in some groups of words, on an axis from `low` to 100."""

    groups: dict[str, dict[str, Score]]
    low: int

    @classmethod
    def of(cls, groups: dict[str, dict[str, Score]]) -> "Chart":
        """A chart of the largest groups, whose axis has room for every interval."""
        sizes = {name: max(score.total for score in own.values()) for name, own in groups.items()}
        # A handful of words would stretch the axis for all the rest.
        fewest = sum(sizes.values()) / 2000
        shown = {name: groups[name] for name in list(groups)[:_TAGS] if sizes[name] >= fewest}
        least = min((s.interval[0] for own in shown.values() for s in own.values()), default=0)
        return cls(shown, min(90, 10 * floor(least / 10)))

    @property
    def ticks(self) -> range:
        """The marked values."""
        return range(100, self.low - 1, -next(n for n in (2, 5, 10, 20) if 100 - self.low <= 6 * n))

    def place(self, percent: float) -> float:
        """How far along the axis a value is, in percent."""
        return round(100 * (percent - self.low) / (100 - self.low), 2)


class Matrix(NamedTuple):
    """How often each tag of `rows`, which is gold or an engine, went with each of `columns`."""

    rows: str
    columns: str
    tags: list[str]
    counts: Counter[tuple[str, str]]
    #: The largest count off the diagonal.
    worst: int

    @classmethod
    def of(cls, rows: str, columns: str, counts: Counter[tuple[str, str]]) -> "Matrix":
        """A matrix of the commonest tags, with the rest as one."""
        sizes, merged = Counter[str](), Counter[tuple[str, str]]()
        for (row, column), times in counts.items():
            sizes.update({column: 0} | {row: times})
        tags = [tag for tag, _ in sizes.most_common(_TAGS)]
        for (row, column), times in counts.items():
            merged[row if row in tags else _OTHER, column if column in tags else _OTHER] += times
        worst = max((times for (row, column), times in merged.items() if row != column), default=1)
        return cls(rows, columns, tags + [_OTHER] * (len(sizes) > _TAGS), merged, worst)

    def heat(self, times: int) -> float:
        """A count's shade, from 0 to 1."""
        return round((log(1 + times) / log(1 + self.worst)) ** 2, 2)


def comparison_page(comparison: Comparison) -> str:
    """The page, with its charts, confusion matrices and concordance."""
    column, evaluations, charts = comparison.column, comparison.evaluations, {}
    if evaluations:
        overall = {"all words": {name: each.scores[column] for name, each in evaluations.items()}}
        charts["overall"] = Chart.of(overall | comparison.by("known"))
        charts |= {kind: Chart.of(comparison.by(kind)) for kind in ("tag", "scheme")}
        matrices = [Matrix.of("gold", name, e.confusion(column)) for name, e in evaluations.items()]
    else:
        pairs = combinations(comparison.engines, 2)
        matrices = [Matrix.of(*pair, comparison.confusion(*pair)) for pair in pairs]
    page = templates().get_template("comparison.html")
    return page.render(
        comparison=comparison,
        title=title(comparison),
        charts=charts,
        matrices=matrices,
        labels=LABELS,
        direction=direction("".join(each.word for each in comparison.disagreements)),
    )
