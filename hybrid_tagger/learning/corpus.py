"""A training corpus: checked, with every tag made whole, and cut into folds."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

import regex

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.pack.tagset import Tag, Tagset
from hybrid_tagger.text.sentence import Annotation, Sentence, parse_feats

FOLDS = 10
_SCRIPTS = """Latin Devanagari Arabic Cyrillic Greek Bengali Gurmukhi Gujarati Oriya Tamil Telugu
    Kannada Malayalam Sinhala Hebrew Armenian Georgian Ethiopic Hangul Thai Tibetan Myanmar Khmer"""

#: A written word with its annotation, and how often the two came together.
Counts = Counter[tuple[str, Annotation]]


def checked(sentences: Sequence[Sentence]) -> list[Sentence]:
    """The sentences that have words. Each word must have a tag."""
    for sentence in sentences:
        annotations = sentence.annotations or [Annotation()] * len(sentence)
        for word, annotation in zip(sentence.words, annotations, strict=True):
            if not (annotation.upos or annotation.xpos):
                raise TaggerError(
                    f"the word {word[:40]!r} has no tag to learn from", sentence.place
                )
    if not (kept := [sentence for sentence in sentences if sentence.words]):
        raise TaggerError("there are no sentences to learn from")
    return kept


def count(sentences: Sequence[Sentence]) -> Counts:
    """Count each word with its annotation."""
    return Counter(
        pair for each in sentences for pair in zip(each.words, each.annotations, strict=True)
    )


def fingerprint(sentences: Sequence[Sentence]) -> str:
    """A checksum by which a model knows the corpus that it was trained on."""
    digest = hashlib.sha256()
    for sentence in sentences:
        parts = chain(sentence.words, *(each[:4] for each in sentence.annotations), "\n")
        digest.update("\t".join(parts).encode(errors="replace"))
    return digest.hexdigest()[:16]


def tags_and_features(counts: Counts) -> tuple[Counter[Tag], dict[str, list[str]]]:
    """The corpus's tags with their counts, and its features with their values."""
    tags: Counter[Tag] = Counter()
    features: dict[str, set[str]] = {}
    for (_, annotation), times in counts.items():
        tags[Tag(annotation.upos, annotation.xpos)] += times
    for feats in {annotation.feats for _, annotation in counts}:
        for name, value in parse_feats(feats).items():
            features.setdefault(name, set()).add(value)
    return tags, {name: sorted(features[name]) for name in sorted(features)}


def with_whole_tags(sentences: Sequence[Sentence], tagset: Tagset) -> list[Sentence]:
    """Where a word has UPOS or XPOS alone, give it the pack's commonest tag that has that half."""
    wholes = {}
    for each in {annotation for sentence in sentences for annotation in sentence.annotations}:
        upos, xpos = tagset[tagset.matching(each.upos, each.xpos)[0]]
        wholes[each] = each._replace(upos=upos, xpos=xpos, verb_role="")
    return [replace(s, annotations=[wholes[each] for each in s.annotations]) for s in sentences]


def folds(sentences: Sequence[Sentence], parts: int = FOLDS) -> Iterator[Sequence[Sentence]]:
    """Contiguous parts, so that a document's names are mostly unknown to the other parts."""
    cuts = sorted({len(sentences) * part // parts for part in range(parts + 1)})
    return (sentences[start:end] for start, end in pairwise(cuts))


def main_script(counts: Counts) -> str | None:
    """The script of nearly all the corpus's letters, if there is one."""
    letters = "".join(regex.findall(r"\p{L}", "".join(word for word, _ in counts)[:50_000]))
    shares = {name: len(regex.findall(rf"\p{{{name}}}", letters)) for name in _SCRIPTS.split()}
    script = max(shares, key=shares.__getitem__)
    return script if shares[script] > 0.8 * len(letters) else None
