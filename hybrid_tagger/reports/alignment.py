"""Matching our own tokens with the gold's, by the method of the CoNLL 2018 shared task."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from hybrid_tagger.formats.kept import kept
from hybrid_tagger.reports.scores import Score
from hybrid_tagger.text.sentence import Sentence


class Alignment(NamedTuple):
    """`pairs` numbers each gold word and our word for it, counted through the whole corpus."""

    pairs: Sequence[tuple[int, int]]
    sentences: Score
    tokens: Score
    words: Score


class _Word(NamedTuple):
    start: int
    end: int
    form: str
    in_multiword: bool


def raw_text(gold: Sequence[Sentence]) -> tuple[str, list[Sentence]]:
    """A corpus as running text, and its sentences with their offsets there.

    Only the paragraphs and documents that it marks start a new line.
    """
    parts, placed, size, glued = list[str](), [], 0, True
    for sentence in gold:
        marks = (line.lstrip("# ") for line in kept(sentence).comments)
        is_new = any(mark.startswith(("newpar", "newdoc")) for mark in marks)
        gap = "\n\n" if is_new and parts else "" if glued else " "
        placed.append(replace(sentence, offset=size + len(gap)))
        parts.append(gap + sentence.text)
        size, glued = size + len(parts[-1]), kept(sentence).glued
    return "".join(parts), placed


def same_words(gold: Sequence[Sentence]) -> Alignment:
    """The alignment of a corpus with itself."""
    words = sum(map(len, gold))
    tokens = words - sum(end - start - 1 for s in gold for start, end, _ in s.multiwords)
    pairs = [(at, at) for at in range(words)]
    return Alignment(pairs, *(Score(size, size) for size in (len(gold), tokens, words)))


def align(gold: Sequence[Sentence], own: Sequence[Sentence]) -> Alignment:
    """Align two analyses of one text, whose offsets both count from its start."""
    gold_words, own_words = _words(gold), _words(own)
    pairs = list(_pairs(gold_words, own_words))
    sentences = ({(s.spans[0][0], s.spans[-1][1]) for s in each if s} for each in (gold, own))
    tokens = ({word[:2] for word in each} for each in (gold_words, own_words))
    words = Score(len(pairs), len(gold_words), len(own_words))
    return Alignment(pairs, _overlap(*sentences), _overlap(*tokens), words)


def _overlap(gold: set[tuple[int, int]], own: set[tuple[int, int]]) -> Score:
    return Score(len(gold & own), len(gold), len(own))


def _words(sentences: Sequence[Sentence]) -> list[_Word]:
    words = []
    for sentence in sentences:
        parts = {at for start, end, _ in sentence.multiwords for at in range(start, end)}
        for at, (word, span) in enumerate(zip(sentence.words, sentence.spans, strict=True)):
            words.append(_Word(*span, "".join(word.lower().split()), at in parts))
    return words


def _pairs(gold: list[_Word], own: list[_Word]) -> Iterator[tuple[int, int]]:
    """Plain words match by their spans, and those around a multiword token by their forms."""
    i = j = 0
    while i < len(gold) and j < len(own):
        if gold[i].in_multiword or own[j].in_multiword:
            ours, theirs = _stretch(own, gold, j, i)
            yield from _common_forms(gold, own, theirs, ours)
            i, j = theirs.stop, ours.stop
        elif gold[i][:2] == own[j][:2]:
            yield i, j
            i, j = i + 1, j + 1
        elif gold[i].start <= own[j].start:
            i += 1
        else:
            j += 1


def _stretch(own: list[_Word], gold: list[_Word], j: int, i: int) -> tuple[range, range]:
    """The shortest runs of our words and gold's that cover a multiword token and its overlaps."""
    first = gold[i] if gold[i].in_multiword else own[j]
    i += not gold[i].in_multiword and gold[i].start < first.start
    j += not own[j].in_multiword and own[j].start < first.start
    starts, end = (j, i), first.end

    def is_inside(words: list[_Word], at: int) -> bool:
        if at >= len(words):
            return False
        return words[at].start < end if words[at].in_multiword else words[at].end <= end

    while is_inside(gold, i) or is_inside(own, j):
        if j >= len(own) or (i < len(gold) and gold[i].start <= own[j].start):
            word, i = gold[i], i + 1
        else:
            word, j = own[j], j + 1
        end = max(end, word.end) if word.in_multiword else end
    return range(starts[0], j), range(starts[1], i)


def _common_forms(
    gold: list[_Word], own: list[_Word], theirs: range, ours: range
) -> Iterator[tuple[int, int]]:
    """A longest common subsequence of two runs of words."""
    longest: dict[tuple[int, int], int] = {}
    for i in reversed(theirs):
        for j in reversed(ours):
            both = longest.get((i + 1, j + 1), 0) + (gold[i].form == own[j].form)
            longest[i, j] = max(both, longest.get((i + 1, j), 0), longest.get((i, j + 1), 0))
    i, j = theirs.start, ours.start
    while (i, j) in longest:
        if gold[i].form == own[j].form:
            yield i, j
            i, j = i + 1, j + 1
        elif longest[i, j] == longest.get((i + 1, j), 0):
            i += 1
        else:
            j += 1
