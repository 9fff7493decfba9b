"""What every method learns from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hybrid_tagger.learning.jackknife import Jackknife


class Lesson(NamedTuple):
    """A jackknifed corpus and the settings. `progress(done, total)` is told how far a method is."""

    corpus: Jackknife
    progress: Callable[[int, int], None] = lambda *_: None
    #: How many words to either side the rules of `cn2` and `brill` may look.
    window: int = 2
    #: The sentences for `hmm-em`, if it is not to take the corpus's own words.
    untagged: Sequence[Sequence[str]] | None = None
