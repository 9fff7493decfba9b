"""Lemmas as they are written. Analysis runs on keys, which have lost nuktas and capitals."""

from hybrid_tagger.morphology.analyser import Analyser
from hybrid_tagger.morphology.parses import Recipe, shared_start


def spell_lemma(analyser: Analyser, word: str, key: str, recipe: Recipe, tag: int) -> str:
    """The lexicon's spelling that is closest to the word's, or else the word's own letters."""
    lemma, pack = recipe.lemma(key), analyser.pack
    if (
        lemma == key
        and not word[:1].isalpha()
        and word == word.lower()
        and key not in analyser.hand_written.lemmas
    ):
        return word
    upos, find = pack.tagset[tag].upos, pack.tagset.find
    roots = analyser.stemmer.lemmas.get(lemma, ())
    fitting = [root for root in roots if pack.tagset[root.kind.tags[0][0]].upos == upos]
    spellings = [root.spelled for root in fitting if root.kind.rank]
    if not spellings and word == key:
        # The commonest case: nothing was lost, so only the lexicon could spell it otherwise.
        return fitting[0].spelled if fitting else lemma
    spellings = spellings or [root.spelled for root in fitting]
    spellings = spellings or [
        spelled
        for name, spelled in analyser.forms.spellings(key)
        if tag in find(name) and pack.key(spelled) == lemma
    ]
    if spellings:
        return max(spellings, key=lambda spelled: shared_start(spelled, word))
    own = respell(analyser, word, key[: len(key) - recipe.cut]) + recipe.add
    if recipe.skip or pack.key(own) != lemma:
        return lemma
    capital = own[:1].isupper() and not own[1:2].isupper()
    return pack.key(own[0]) + own[1:] if capital and upos not in ("PROPN", "X", "") else own


def respell(analyser: Analyser, word: str, start: str) -> str:
    """The start of a word as it is written, given its key."""
    if word.startswith(start) and len(word) > 200:
        return start
    key = analyser.pack.key
    ends = range(len(word), max(0, len(start) - 2, len(word) - 30), -1)
    return next((word[:end] for end in ends if key(word[:end]) == start), start)
