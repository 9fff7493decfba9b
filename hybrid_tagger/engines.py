"""The engines: each a choice of stages, run on the analyser's candidates."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from hybrid_tagger.decoding import crf, linear
from hybrid_tagger.decoding.model import untrained
from hybrid_tagger.errors import TaggerError, unknown
from hybrid_tagger.pipeline import Pipeline, Run

#: In the hybrid engines, a leaf that is less reliable than this leaves its word to the backoff.
TRUST = {"crf": 0.985, "hmm": 0.93}
DEFAULT = "hybrid"
CORE = (DEFAULT, "hybrid-hmm", "rules", "trees", "hmm", "crf")
#: The module that has the other engines. It offers `NAMES` and `load_engine(name, pipeline)`.
_METHODS = "hybrid_tagger.methods"


@dataclass
class Engine:
    """`decide` is the stage that follows the hand-written rules, which run only if `rules` is set.

    A word that it leaves undecided gets its commonest tag.
    """

    pipeline: Pipeline
    decide: Callable[[Run], None]
    rules: bool = False

    def tag(self, run: Run) -> None:
        """Leave each token with one tag."""
        grammar = run.grammar
        if self.rules:
            run.apply(grammar.before)
        self.decide(run)
        if not run.settled:
            run.settle()
        if self.rules and grammar.overrules:
            run.apply(grammar.after)
            run.settle()

    def complete(self, run: Run) -> None:
        """Mark the verb roles, and leave each token with one reading."""
        grammar = run.grammar
        if self.rules and not grammar.overrules:
            run.apply(grammar.after)
        run.apply(grammar.roles)
        run.choose_readings()


def by_crf(run: Run) -> None:
    """Decide what is left by the CRF."""
    model = run.pipeline.model
    assert model
    if run.probabilities:
        linear.score(run.arrays, run.state, choices := run.lay_out(), model.crf)
        run.decode(choices, model.crf_chain)
    else:
        crf.decide(run.arrays, run.state, model.crf, model.crf_chain)
        run.settled = True


def by_hmm(run: Run) -> None:
    """Decide what is left by the HMM."""
    model, choices = run.pipeline.model, run.lay_out()
    assert model
    model.hmm.score(run.arrays, run.state, choices)
    run.decode(choices, model.hmm.chain)


BACKOFFS = {"crf": by_crf, "hmm": by_hmm}


def hybrid(pipeline: Pipeline, backoff: str) -> Engine:
    """Rules, then reliable leaves, then one of the backoffs."""

    def decide(run: Run) -> None:
        run.apply_trees(TRUST[backoff])
        BACKOFFS[backoff](run)

    return Engine(pipeline, decide, rules=True)


def make_engine(name: str, pipeline: Pipeline) -> Engine:
    """The engine of this name."""
    if name not in CORE:
        methods = import_module(_METHODS)
        if name not in methods.NAMES:
            raise TaggerError(unknown("engine", name, [*CORE, *methods.NAMES]))
        return methods.load_engine(name, pipeline)
    if name == "rules":
        return Engine(pipeline, lambda run: None, rules=True)
    if pipeline.model is None:
        raise untrained(pipeline.pack, name)
    if name == "trees":
        return Engine(pipeline, lambda run: run.apply_trees(0), rules=True)
    if name in BACKOFFS:
        return Engine(pipeline, BACKOFFS[name])
    backoff = pipeline.pack.settings.get("backoff", "crf") if name == DEFAULT else "hmm"
    return hybrid(pipeline, backoff)
