"""Working out the readings of every known word, and of every ending of unknown ones."""

from itertools import islice
from pathlib import Path

from hybrid_tagger.lattice.precomputed import LOOKUP, NOT_WORKED_OUT, write_precomputed
from hybrid_tagger.lattice.vocabulary import Vocabulary
from hybrid_tagger.learning.jackknife import Progress
from hybrid_tagger.morphology.analyser import Analyser, Clues
from hybrid_tagger.morphology.stemmer import Stemmer
from hybrid_tagger.pack.loader import Pack

#: A language with more forms than this has only its lemmas and the corpus's words precomputed.
MOST_FORMS_OF_ROOT, MOST_FORMS = 300, 300_000
_BATCH = 5000


def precompute_lookup(pack: Pack, spellings: list[str], folder: Path, progress: Progress) -> None:
    """Write a trained pack's table. `spellings` are the corpus's words as they were written."""
    analyser = Analyser(pack)
    forms = _all_forms(analyser.stemmer)
    keys = sorted({*analyser.forms.rows, *(analyser.stemmer.lemmas if forms is None else forms)})
    own = dict(zip(keys, pack.spelling.keys(keys), strict=True))
    pairs = [(key, key) for key in keys if own[key] == key]
    written = zip(spellings, pack.spelling.keys(spellings), strict=True)
    pairs += [(word, key) for word, key in written if word != word.lower()]
    vocabulary, words, unknown, kinds = Vocabulary(analyser), {}, {}, {("plain", -1)}
    for done, (word, key) in enumerate(pairs, 1):
        clues = analyser.clues(word, key)
        if (clues.cuts or clues.seen) and "\0" not in word:
            words[word] = vocabulary.profile_number(clues)
        # Numbers, say, go with the pattern for numbers. Plain words seldom match any.
        if clues.pattern < 0 or clues.shape != "plain":
            kinds.add((clues.shape, clues.pattern))
        if done % _BATCH == 0 or done == len(pairs):
            progress("Precomputing readings", done, len(pairs))
    for shape, pattern in sorted(kinds):
        for ending in sorted({"", *analyser.known_endings[shape]}):
            if shape == "plain" or (shape, ending) in analyser.endings.rows or not ending:
                clues = Clues((), "", shape, ending, pattern)
                unknown[clues] = vocabulary.profile_number(clues)
    # A key that is not its own key cannot stand for the words that have it.
    words |= {key: NOT_WORKED_OUT for key in keys if own[key] != key}
    table = vocabulary.precomputed()
    table.words, table.unknown, table.complete = words, unknown, forms is not None
    table.endings = analyser.known_endings
    write_precomputed(folder / LOOKUP, table, analyser)


def _all_forms(stemmer: Stemmer) -> set[str] | None:
    forms: set[str] = set()
    for roots in stemmer.lemmas.values():
        for root in roots:
            own = [key for key, _ in islice(stemmer.forms(root), MOST_FORMS_OF_ROOT + 1)]
            forms.update(own)
            if len(own) > MOST_FORMS_OF_ROOT or len(forms) > MOST_FORMS:
                return None
    return forms
