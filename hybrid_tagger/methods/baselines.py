"""The baselines. A word that is left with several tags gets the commonest, and says so."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from hybrid_tagger.engines import Engine
from hybrid_tagger.lattice.layout import COMMONEST, LEXICON
from hybrid_tagger.methods.choices import drop_long_shots, impose
from hybrid_tagger.pipeline import Pipeline, Run


def lookup(pipeline: Pipeline, stored: Path) -> Engine:
    """The lexicon alone: the corpus's words and the listed lemmas. Any other word is a noun."""
    analyser, keys, tagset = pipeline.analyser, pipeline.vocabulary.keys, pipeline.pack.tagset
    default, stemmer = tagset.find("NOUN")[:1] or (0,), analyser.hand_written

    @lru_cache(100_000)
    def listed(word: int) -> tuple[int, ...]:
        key = keys[word]
        whole = [stemmer.analysis(cut) for cut in stemmer.cuts(key) if cut[1].lemma(key) == key]
        tags = {group[0] for analysis in whole for group in analysis.tags}
        return tuple(sorted(tags.union(analyser.forms.sightings(key))))

    def decide(run: Run) -> None:
        tags = list(map(listed, run.tokens["type"].tolist()))
        deciders = np.array([LEXICON if each else COMMONEST for each in tags])
        impose(run, [each or default for each in tags], deciders)

    return Engine(pipeline, decide)


def morphology(pipeline: Pipeline, stored: Path) -> Engine:
    """Stages one to three: the stemmer, the analyser and the verb groups."""

    def decide(run: Run) -> None:
        run.apply(run.grammar.verb_groups)
        drop_long_shots(run)

    return Engine(pipeline, decide)


def frequent(pipeline: Pipeline, stored: Path) -> Engine:
    """Each word's commonest tag or, for an unknown word, that of its ending."""
    return Engine(pipeline, Run.settle)
