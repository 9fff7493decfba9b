"""Looking up each training sentence in a lexicon that was learned without it.

Otherwise training would never meet an unknown word, and would trust the lexicon too much.
"""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from hybrid_tagger.lattice.layout import Array
from hybrid_tagger.learning.conversions import Conversions
from hybrid_tagger.learning.corpus import count, folds
from hybrid_tagger.learning.lexicon import CorpusForms, LexiconLearner, Rows
from hybrid_tagger.morphology.corpus_tables import TABLES, Table
from hybrid_tagger.pipeline import Pipeline, Run
from hybrid_tagger.text.sentence import Sentence

#: Word lists cover their writer's corpus better than other text, so training overlooks some roots.
HIDDEN = 20

Progress = Callable[[str, int, int], None]


class Jackknife:
    """A corpus as training sees it. `gold` has each token's tag, and `tables` the whole lexicon.

    `inherited` holds the tables of a model that is being adapted, to which the corpus adds.
    """

    def __init__(
        self,
        pipeline: Pipeline,
        sentences: Sequence[Sentence],
        inherited: Mapping[str, Rows] | None = None,
        progress: Progress = lambda *_: None,
        forms: CorpusForms | None = None,
    ) -> None:
        self.pipeline, self.sentences, self._inherited = pipeline, sentences, inherited or {}
        analyser, counts, parts = pipeline.analyser, count(sentences), list(folds(sentences))
        learner = LexiconLearner(analyser, forms or CorpusForms(pipeline.pack, counts))
        conversions, others = Conversions(analyser), []
        for number, part in enumerate(parts):
            progress("Learning the lexicon", number, len(parts))
            others.append(self._with_inherited(learner.tables(counts - count(part))))
            if not inherited:
                self._use(others[-1])
                conversions.observe(count(part))
        progress("Learning the lexicon", len(parts), len(parts))
        shared = {"conversions": list(conversions.rows())}
        types = []
        for number, part in enumerate(parts):
            self._use(shared | others.pop(0), HIDDEN)
            types.append(pipeline.vocabulary.number([word for each in part for word in each.words]))
            progress("Analysing the corpus", number + 1, len(parts))
        self.tables = self._with_inherited(learner.tables(counts) | shared)
        self._use(self.tables)
        self._types = np.concatenate(types)
        self.annotations = [annotation for each in sentences for annotation in each.annotations]
        tags = {tuple(tag): number for number, tag in enumerate(pipeline.pack.tagset)}
        self.gold: Array = np.array([tags[each[1:3]] for each in self.annotations], np.int32)

    def run(self) -> Run:
        """The corpus before any stage, with all its candidates."""
        words = [word for sentence in self.sentences for word in sentence.words]
        return Run(self.pipeline, words, self._types, list(map(len, self.sentences)))

    def learnable_run(self) -> Run:
        """As `run`, but a token whose tag is not among its candidates has been given it."""
        run = self.run()
        positions, candidates = run.lay_out()
        tokens = positions["token"][candidates["position"]]
        proposed = np.zeros(len(self.gold), np.bool_)
        proposed[tokens[(tokens >= 0) & (candidates["tag"] == self.gold[tokens])]] = True
        run.give(
            [() if ok else (tag,) for tag, ok in zip(self.gold.tolist(), proposed, strict=True)]
        )
        return run

    def _with_inherited(self, tables: dict[str, Rows]) -> dict[str, Rows]:
        return tables | {
            name: rows + tables.get(name, []) for name, rows in self._inherited.items()
        }

    def _use(self, tables: Mapping[str, Rows], hiding: int = 0) -> None:
        rows = {name: Table(list(enumerate(tables.get(name, ())))) for name in TABLES}
        self.pipeline.analyser.learn(rows.__getitem__, hiding)
        self.pipeline.vocabulary.forget()
