"""What an explanation holds. All text is plain, and a word is its index in the sentence."""

from dataclasses import dataclass, fields, is_dataclass
from importlib import import_module
from typing import Any

from hybrid_tagger.morphology.glossing import Reading
from hybrid_tagger.pack.tagset import Tag
from hybrid_tagger.text.sentence import Annotation, VerbGroup


@dataclass(frozen=True)
class Check:
    """A statement such as "the next word can be ADP", whether it held, and the word concerned.

    With `unless`, the rule needs it to be false.
    """

    text: str
    holds: bool
    word: int | None = None
    unless: bool = False


@dataclass(frozen=True)
class Evidence:
    """A fact that the backoff weighed, in log-odds for the chosen tag against the runner-up."""

    text: str
    weight: float


@dataclass(frozen=True)
class Score:
    """A tag that the backoff could choose, and its probability."""

    tag: str
    probability: float


@dataclass(frozen=True)
class Step:
    """What one stage did to a word. `removed` and `added` index the word's readings.

    The stages are verb-group, rule, tree, backoff, commonest and reading. `rule` is an id or a
    scheme, `place` its file and line, and `tags` are those left afterwards.
    """

    stage: str
    summary: str
    tags: tuple[str, ...]
    removed: tuple[int, ...] = ()
    added: tuple[int, ...] = ()
    rule: str = ""
    place: str = ""
    doc: str = ""
    #: A rule's conditions, or the questions on the path through a tree.
    checks: tuple[Check, ...] = ()
    scores: tuple[Score, ...] = ()
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class WordExplanation:
    """A word's readings, the steps that narrowed them, and the index of the one that was left."""

    text: str
    tag: str
    annotation: Annotation
    confidence: float
    decided_by: str
    known: bool
    readings: tuple[Reading, ...]
    chosen: int
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Attempt:
    """How the rule that was asked about fared on one word. `place` is where it is written."""

    word: int
    fired: bool
    summary: str
    checks: tuple[Check, ...]
    place: str


@dataclass(frozen=True)
class Explanation:
    """One sentence. `attempts` has the words that the rule asked about, if any, came near to."""

    text: str
    words: tuple[WordExplanation, ...]
    verb_groups: tuple[VerbGroup, ...]
    attempts: tuple[Attempt, ...] = ()

    def _repr_html_(self) -> str:
        return import_module("hybrid_tagger.workbench.drawing").draw_explanation(self)


@dataclass(frozen=True)
class Branch:
    """IF `question` THEN `tag`, or go on in `branches`. The last branch, ELSE, asks nothing.

    A leaf's `place` is that of the `Step` that reaches it. A `trusted` one needs no backoff.
    """

    question: str
    place: str
    tag: str = ""
    support: int | None = None
    precision: float | None = None
    trusted: bool = False
    branches: tuple["Branch", ...] = ()


@dataclass(frozen=True)
class Tree:
    """A scheme's tree, with its number of leaves and of training words."""

    scheme: str
    place: str
    leaves: int
    support: int
    branches: tuple[Branch, ...]


def tag_of(item: Reading | Annotation) -> str:
    """The joint name of a reading's tag, such as `NOUN+NN`."""
    return str(Tag(item.upos, item.xpos))


def as_plain(value: Any) -> Any:
    """Any of these as dictionaries and lists, ready for JSON."""
    if is_dataclass(value):
        return {each.name: as_plain(getattr(value, each.name)) for each in fields(value)}
    if hasattr(value, "_asdict"):
        return as_plain(value._asdict())
    if isinstance(value, dict):
        return {name: as_plain(item) for name, item in value.items()}
    return list(map(as_plain, value)) if isinstance(value, list | tuple) else value
