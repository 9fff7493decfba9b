"""NLTK's chain of taggers: trigram, else bigram, else the word alone, else its last letters."""

from collections import Counter
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from hybrid_tagger.engines import Engine
from hybrid_tagger.errors import TaggerError
from hybrid_tagger.lattice.layout import BACKOFF
from hybrid_tagger.methods.choices import impose
from hybrid_tagger.methods.lesson import Lesson
from hybrid_tagger.pack.model_file import checking, read_model, write_model
from hybrid_tagger.pipeline import Pipeline, Run

try:
    from nltk import tag as nltk
except ImportError:
    raise TaggerError("the engine 'ngram' needs NLTK; install hybrid-tagger[nltk]") from None

#: From the last resort upwards. A context of tags must have been seen more often than the cutoff.
CHAIN: list[tuple[str, dict[str, int]]] = [
    ("AffixTagger", {}),
    ("UnigramTagger", {}),
    ("BigramTagger", {"cutoff": 1}),
    ("TrigramTagger", {"cutoff": 1}),
]


def learn(lesson: Lesson, stored: Path) -> None:
    """Store each tagger's table of contexts and tags."""
    corpus = lesson.corpus
    run, names = corpus.run(), corpus.pipeline.pack.tagset.names
    tags = [names[tag] for tag in corpus.gold.tolist()]
    sentences = _by_sentence(run, list(zip(_keys(run), tags, strict=True)))
    default = Counter(tags).most_common(1)[0][0]
    tagger, tables = nltk.DefaultTagger(default), []
    for name, settings in CHAIN:
        tagger = getattr(nltk, name)(sentences, backoff=tagger, **settings)
        tables.append(sorted(tagger._context_to_tag.items()))
        lesson.progress(len(tables), len(CHAIN))
    write_model(stored, {"default": default, "tables": tables}, {})


def load(pipeline: Pipeline, stored: Path) -> Engine:
    """The chain, which knows nothing of the analyser's candidates."""
    header = read_model(stored)[0]
    numbers = {name: (number,) for number, name in enumerate(pipeline.pack.tagset.names)}
    with checking(stored):
        tagger = nltk.DefaultTagger(str(header["default"]))
        for (name, _), rows in zip(CHAIN, header["tables"], strict=True):
            table = {_context(context): str(tag) for context, tag in rows}
            tagger = getattr(nltk, name)(model=table, backoff=tagger) if table else tagger

    def decide(run: Run) -> None:
        tagged = tagger.tag_sents(_by_sentence(run, _keys(run)))
        impose(run, [numbers.get(tag, ()) for each in tagged for _, tag in each], BACKOFF)

    return Engine(pipeline, decide)


def _context(stored: Any) -> Any:
    return stored if isinstance(stored, str) else (tuple(stored[0]), stored[1])


def _keys(run: Run) -> list[str]:
    return list(map(run.pipeline.vocabulary.keys.__getitem__, run.tokens["type"].tolist()))


def _by_sentence(run: Run, items: list[Any]) -> list[list[Any]]:
    return [items[start:end] for start, end in pairwise(accumulate(run.lengths, initial=0))]
