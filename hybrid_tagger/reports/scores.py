"""Shares with their intervals, and the test that tells two engines apart."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from math import exp, lgamma, log, sqrt
from typing import Any, TypeVar

#: The normal quantile for 95% intervals.
_Z = 1.959964

Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Score:
    """`right` out of `total`. Given the number of items that the tagger `found`, it is an F1."""

    right: int = 0
    total: int = 0
    found: int | None = None

    @classmethod
    def of(cls, verdicts: Iterable[bool]) -> "Score":
        """The share of some verdicts that are true."""
        listed = list(verdicts)
        return cls(sum(listed), len(listed))

    def __add__(self, other: "Score") -> "Score":
        is_plain = self.found is None and other.found is None
        found = None if is_plain else self._found + other._found
        return Score(self.right + other.right, self.total + other.total, found)

    def __bool__(self) -> bool:
        return bool(self.total or self.found)

    def __str__(self) -> str:
        return f"{self.percent:.2f}" if self else "-"

    @property
    def _found(self) -> int:
        return self.total if self.found is None else self.found

    @property
    def percent(self) -> float:
        """The accuracy or F1, from 0 to 100."""
        return 200 * self.right / (self.total + self._found or 1)

    @property
    def precision(self) -> "Score":
        """The share of what was found that is right."""
        return Score(self.right, self._found)

    @property
    def recall(self) -> "Score":
        """The share of gold that was found."""
        return Score(self.right, self.total)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, in percent."""
        if not self:
            return 0.0, 100.0
        size, share = (self.total + self._found) / 2, self.percent / 100
        middle = share + _Z**2 / (2 * size)
        reach = _Z * sqrt(share * (1 - share) / size + (_Z / (2 * size)) ** 2)
        scale = 100 / (1 + _Z**2 / size)
        return max(0.0, (middle - reach) * scale), min(100.0, (middle + reach) * scale)

    def as_json(self) -> dict[str, Any]:
        """The percentage, its interval and its counts."""
        low, high = self.interval
        figures: dict[str, Any] = {
            "percent": round(self.percent, 2) if self else None,
            "interval": [round(low, 2), round(high, 2)],
            "right": self.right,
            "total": self.total,
        }
        if self.found is not None:
            figures["found"] = self.found
            figures["precision"] = round(self.precision.percent, 2)
            figures["recall"] = round(self.recall.percent, 2)
        return figures


def tally(verdicts: Iterable[tuple[Key, bool]]) -> dict[Key, Score]:
    """A score for each key among some verdicts, the commonest key first."""
    counts = Counter(verdicts)
    keys = dict.fromkeys(key for key, _ in counts)
    scores = {key: Score(counts[key, True], counts[key, True] + counts[key, False]) for key in keys}
    return dict(sorted(scores.items(), key=lambda pair: -pair[1].total))


def mcnemar(wins: int, losses: int) -> float:
    """The exact two-sided p-value, from the words that only one of two engines got right."""
    size = wins + losses
    whole = lgamma(size + 1) - size * log(2)
    tail = (whole - lgamma(k + 1) - lgamma(size - k + 1) for k in range(min(wins, losses) + 1))
    return min(1.0, 2 * sum(map(exp, tail)))


def as_json(value: Any) -> Any:
    """Scores, and mappings and lists of them, as JSON's types."""
    if isinstance(value, Score):
        return value.as_json()
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {str(name): as_json(each) for name, each in value.items()}
    return list(map(as_json, value)) if isinstance(value, list | tuple) else value
