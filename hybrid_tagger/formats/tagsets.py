"""Other tagsets, such as BIS, as mappings in a pack's `tagsets` section."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from hybrid_tagger.errors import TaggerError, unknown
from hybrid_tagger.formats.writer import Writer
from hybrid_tagger.pack.patterns import Patterns
from hybrid_tagger.text.memo import Memo
from hybrid_tagger.text.sentence import Alternative, Annotation, Sentence
from hybrid_tagger.text.words import listed

BUILT_IN = ("upos", "xpos")


class Tagset:
    """Puts another tagset's tag in each word's XPOS: `N_NN` for NOUN+NN."""

    def __init__(self, definition: Mapping[str, Any], key: Callable[[str], str]) -> None:
        self._tags, self._key = definition.get("tags", {}), key
        self._exceptions = [
            (
                exception,
                set(map(key, listed(exception, "lemma"))),
                Patterns([exception["regex"]]) if "regex" in exception else None,
            )
            for exception in definition.get("exceptions", ())
        ]
        self._mapped = Memo(self._map, lambda annotation: 25 + len(annotation.lemma))

    def __call__(self, sentence: Sentence) -> Sentence:
        """The sentence with its XPOS replaced, and that of its alternatives."""
        mapped = replace(sentence, annotations=[self._mapped[a] for a in sentence.annotations])
        if sentence.alternatives:
            mapped.alternatives = list(
                map(self._merge, sentence.annotations, sentence.alternatives)
            )
        return mapped

    def _map(self, annotation: Annotation) -> Annotation:
        lemma, upos, xpos, _, role = annotation
        names, key = (f"{upos}+{xpos}", xpos, upos), self._key(lemma)
        for exception, lemmas, pattern in self._exceptions:
            if (
                not set(listed(exception, "tag") or names).isdisjoint(names)
                and (not lemmas or key in lemmas)
                and exception.get("role", role) == role
                and (pattern is None or pattern.matching(key))
            ):
                return annotation._replace(xpos=str(exception["to"]))
        tag = next((self._tags[name] for name in names if name in self._tags), xpos)
        return annotation._replace(xpos=str(tag))

    def _merge(self, chosen: Annotation, alternatives: Any) -> list[Alternative]:
        """Alternatives that the mapping makes equal become one."""
        merged: dict[tuple[str, str], float] = {}
        for upos, xpos, probability in alternatives:
            is_chosen = (upos, xpos) == chosen[1:3]
            tags = self._mapped[chosen if is_chosen else Annotation(chosen.lemma, upos, xpos)][1:3]
            merged[tags] = merged.get(tags, 0) + probability
        return [
            Alternative(*tags, merged[tags]) for tags in sorted(merged, key=lambda t: -merged[t])
        ]


def find_tagset(pack: Any, name: str | None) -> Tagset | None:
    """A pack's tagset by name. `upos` and `xpos` need no mapping, and give None."""
    if name is None or name.lower() in BUILT_IN:
        return None
    tagsets = {own.lower(): tagset for own, tagset in (pack["tagsets"] if pack else {}).items()}
    if name.lower() not in tagsets:
        raise TaggerError(unknown("tagset", name, [*BUILT_IN, *tagsets]))
    return Tagset(tagsets[name.lower()], pack.key)


def tag_lists(tagger: Any, sentences: Iterable[Sequence[str]], tagset: str) -> list[list[str]]:
    """Tag lists of words, and give each word's tag in a tagset."""
    sentences = list(sentences)
    if any(isinstance(words, str) for words in sentences):
        raise TypeError("a sentence must be a list of words, not a string")
    tagged = tagger.annotate(Sentence(list(words)) for words in sentences)
    if mapping := find_tagset(tagger.pack, tagset):
        tagged = map(mapping, tagged)
    tag = Writer(prefers_xpos=tagset.lower() != "upos").tag
    return [list(map(tag, sentence.annotations)) for sentence in tagged]
