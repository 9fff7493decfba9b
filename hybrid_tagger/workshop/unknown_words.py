"""The frequent words that a pack does not know, each with a guessed root and paradigm."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from hybrid_tagger.learning.corpus import Counts
from hybrid_tagger.learning.lexicon import CorpusForms, LexiconLearner
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Annotation, Sentence, parse_feats

#: A root that is rarer than this is not worth listing.
LEAST_TIMES = 2


@dataclass(frozen=True)
class NewWord:
    """A lemma with the forms in which it was seen. `paradigm` is empty if none explains them."""

    lemma: str
    tag: str
    paradigm: str
    feats: dict[str, str]
    forms: list[str]
    times: int


def unknown_words(tagger: Tagger, gold: Sequence[Sentence]) -> list[NewWord]:
    """The commonest first. The paradigm is the one that `train` would give."""
    counts = _counts(tagger, gold)
    forms = CorpusForms(tagger.pack, counts)
    rows = LexiconLearner(tagger.pipeline.analyser, forms).tables(counts)["roots"]
    roots = {(lemma, tag): (name, parse_feats(feats)) for lemma, tag, name, feats, _ in rows}
    seen: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for pair, form in forms.items():
        if any(map(str.isalpha, form.word)) and len(form.word.split()) == 1:
            lemma = forms.spelled[form.lemma, form.tag.coarse]
            seen[lemma, form.tag.coarse][form.word] += counts[pair]
    words = [
        NewWord(*root, *roots.get(root, ("", {})), list(own), own.total())
        for root, own in seen.items()
        if own.total() >= LEAST_TIMES
    ]
    return sorted(words, key=lambda word: -word.times)


def _counts(tagger: Tagger, gold: Sequence[Sentence]) -> Counts:
    """Each unknown word with its gold annotation, completed from its likeliest fitting reading."""
    pairs = Counter(p for s in gold for p in zip(s.words, s.annotations, strict=True))
    tagset, counts = tagger.pack.tagset, Counts()
    for (word, stated), times in pairs.items():
        if not tagger.is_known(word) and (tags := tagset.matching(stated.upos, stated.xpos)):
            tag, lemma = tagset[tags[0]], stated.lemma
            if not lemma:
                fitting = (each for each in tagger.analyze(word) if each.upos == tag.upos)
                lemma = next((each.lemma for each in fitting), word)
            counts[word, Annotation(lemma, *tag, stated.feats)] += times
    return counts
