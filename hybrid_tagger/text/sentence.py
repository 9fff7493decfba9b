"""Sentences and their tokens: what readers make, the tagger fills in and writers print."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import Any, NamedTuple, overload

from hybrid_tagger.errors import Place


def parse_feats(feats: str) -> dict[str, str]:
    """Read `Case=Nom|Number=Sing` as a mapping."""
    return dict(pair.partition("=")[::2] for pair in feats.split("|") if "=" in pair)


def format_feats(feats: dict[str, str]) -> str:
    """Write features in CoNLL-U's order."""
    return "|".join(f"{name}={feats[name]}" for name in sorted(feats, key=str.lower))


class Annotation(NamedTuple):
    """What is said of one word. An empty string is an unstated value."""

    lemma: str = ""
    upos: str = ""
    xpos: str = ""
    feats: str = ""
    verb_role: str = ""


class Decider(NamedTuple):
    """The stage and rule that decided a tag, such as `rule:oblique-demonstrative`.

    The stages are lexicon, guess, verb-group, rule, tree, backoff and input.
    """

    stage: str
    rule: str = ""

    def __str__(self) -> str:
        return f"{self.stage}:{self.rule}" if self.rule else self.stage


class Alternative(NamedTuple):
    """A tag that was still possible when the choice was made."""

    upos: str
    xpos: str
    probability: float


class Multiword(NamedTuple):
    """A written word, such as `don't`, that stands for the words `start` to `end - 1`."""

    start: int
    end: int
    surface: str


class VerbGroup(NamedTuple):
    """The words `start` to `end - 1`, as in `खेल रही थीं`, with tense, aspect, mood and voice."""

    start: int
    end: int
    head: int
    auxiliaries: tuple[int, ...]
    feats: dict[str, str]


class Chunk(NamedTuple):
    """A phrase over the words `start` to `end - 1`."""

    label: str
    start: int
    end: int
    head: int


@dataclass
class Sentence(Sequence["Token"]):
    """A sequence of tokens. It is stored by column, since most words share their annotation."""

    words: list[str]
    #: The sentence as written, from its first token to its last, and where it starts in the input.
    written: str | None = None
    offset: int = 0
    multiwords: Sequence[Multiword] = ()
    # These four have an item for each word, or are empty.
    annotations: Sequence[Annotation] = ()
    confidences: Sequence[float] = ()
    deciders: Sequence[Decider] = ()
    alternatives: Sequence[Sequence[Alternative]] = ()
    verb_groups: Sequence[VerbGroup] = ()
    chunks: Sequence[Chunk] = ()
    place: Place | None = field(default=None, compare=False)
    #: What the input held besides, such as CoNLL-U's comments, for writers to put back.
    kept: Any = field(default=None, compare=False, repr=False)

    @cached_property
    def surfaces(self) -> list[str]:
        """For each word, the written word that it is part of."""
        surfaces = list(self.words)
        for start, end, surface in self.multiwords:
            surfaces[start:end] = [surface] * (end - start)
        return surfaces

    @cached_property
    def _continuations(self) -> set[int]:
        return {index for start, end, _ in self.multiwords for index in range(start + 1, end)}

    @property
    def text(self) -> str:
        """The sentence as written or, if it came as tokens, those joined by spaces."""
        if self.written is not None:
            return self.written
        return " ".join(s for i, s in enumerate(self.surfaces) if i not in self._continuations)

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        """Each word's start and end in the input."""
        text, spans, start, end = self.text, [], 0, 0
        for index, surface in enumerate(self.surfaces):
            if index not in self._continuations:
                start = text.index(surface, end)
                end = start + len(surface)
            spans.append((self.offset + start, self.offset + end))
        return spans

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator["Token"]:
        return (Token(self, index) for index in range(len(self.words)))

    @overload
    def __getitem__(self, index: int) -> "Token": ...
    @overload
    def __getitem__(self, index: slice) -> list["Token"]: ...
    def __getitem__(self, index: int | slice) -> "Token | list[Token]":
        if isinstance(index, slice):
            return list(self)[index]
        return Token(self, range(len(self.words))[index])

    def __repr__(self) -> str:
        return f"<Sentence {' '.join(map(str, self))}>"

    def _repr_html_(self) -> str:
        return Sentences([self])._repr_html_()


class Sentences(list[Sentence]):
    """A list of sentences that draws itself in a notebook."""

    def _repr_html_(self) -> str:
        # By name, since the drawing stands far above this module.
        return import_module("hybrid_tagger.workbench.drawing").draw_sentences(self)


@dataclass(frozen=True, slots=True, repr=False)
class Token:
    """One word of a sentence."""

    sentence: Sentence
    index: int

    @property
    def text(self) -> str:
        """The word, exactly as it was written."""
        return self.sentence.words[self.index]

    @property
    def surface(self) -> str:
        """The whole written word: `don't` for both `do` and `n't`."""
        return self.sentence.surfaces[self.index]

    @property
    def start(self) -> int:
        """Where the surface starts in the input."""
        return self.sentence.spans[self.index][0]

    @property
    def end(self) -> int:
        """Where the surface ends in the input."""
        return self.sentence.spans[self.index][1]

    @property
    def annotation(self) -> Annotation:
        """Lemma, tags, features and verb role together."""
        annotations = self.sentence.annotations
        return annotations[self.index] if annotations else Annotation()

    @property
    def lemma(self) -> str:
        """The dictionary form: लड़की for लड़कियाँ."""
        return self.annotation.lemma

    @property
    def upos(self) -> str:
        """The universal tag, such as NOUN."""
        return self.annotation.upos

    @property
    def xpos(self) -> str:
        """The treebank's own tag, such as NN."""
        return self.annotation.xpos

    @property
    def feats(self) -> dict[str, str]:
        """UD features, such as `{"Gender": "Fem"}`."""
        return parse_feats(self.annotation.feats)

    @property
    def verb_role(self) -> str | None:
        """`main`, `auxiliary` or `copula`; None for a word that is no verb."""
        return self.annotation.verb_role or None

    @property
    def confidence(self) -> float | None:
        """The probability that the tag is right."""
        return self.sentence.confidences[self.index] if self.sentence.confidences else None

    @property
    def decided_by(self) -> str | None:
        """The stage and rule that decided the tag, such as `verb-group:progressive`."""
        return str(self.sentence.deciders[self.index]) if self.sentence.deciders else None

    @property
    def alternatives(self) -> Sequence[Alternative]:
        """The tags that were still possible, likeliest first, if they were asked for."""
        return self.sentence.alternatives[self.index] if self.sentence.alternatives else ()

    def __str__(self) -> str:
        tag = self.upos or self.xpos
        return f"{self.text}/{tag}" if tag else self.text

    def __repr__(self) -> str:
        return f"<Token {self}>"
