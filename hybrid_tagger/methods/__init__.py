"""The classic methods, each an engine. A method's module is imported only when it is used.

A module offers `load(pipeline, stored)`. One that stores what it learns also offers
`learn(lesson, stored)`, where `stored` is the path of its file.
"""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from hybrid_tagger.errors import TaggerError

if TYPE_CHECKING:
    from hybrid_tagger.engines import Engine
    from hybrid_tagger.pack.loader import Pack
    from hybrid_tagger.pipeline import Pipeline

FOLDER = "engines"


class Method(NamedTuple):
    """Where a method's code is, and its file in `learned/engines`, if it needs one."""

    module: str
    file: str = ""
    #: The loader's further arguments.
    settings: tuple[Any, ...] = ()
    loader: str = "load"
    #: Whether it reads the model that `train` always makes.
    needs_model: bool = True

    def function(self, name: str) -> Any:
        """One of its module's functions."""
        return getattr(import_module(f"{__name__}.{self.module}"), name)


METHODS = {
    "lookup": Method("baselines", loader="lookup", needs_model=False),
    "morphology": Method("baselines", loader="morphology", needs_model=False),
    "frequent": Method("baselines", loader="frequent"),
    "ngram": Method("ngram", "ngram.npz"),
    "cn2": Method("cn2", "cn2.yaml"),
    "hybrid-cn2": Method("cn2", "cn2.yaml", (True,)),
    "brill": Method("brill", "brill.yaml"),
    "hmm-open": Method("hmm_variants", settings=(2, "open")),
    "hmm-transitions": Method("hmm_variants", settings=(2, "transitions")),
    "hmm-bigram": Method("hmm_variants", settings=(1, "suffix")),
    "hmm-bigram-open": Method("hmm_variants", settings=(1, "open")),
    "hmm-bigram-transitions": Method("hmm_variants", settings=(1, "transitions")),
    "hmm-em": Method("hmm_em", "hmm-em.npz"),
    "memm": Method("memm", "memm.npz"),
    "memory": Method("memory", "memory.npz"),
    "perceptron": Method("perceptron", "perceptron.npz"),
    "mlp": Method("mlp", "mlp.npz"),
}
NAMES = tuple(METHODS)


def available(pack: "Pack") -> list[str]:
    """The methods that a pack can run as it is."""
    return [name for name in NAMES if _stored(METHODS[name], pack)]


def load_engine(name: str, pipeline: "Pipeline") -> "Engine":
    """A method's engine. If it is not trained, the error says how to train it."""
    method, pack = METHODS[name], pipeline.pack
    if not (stored := _stored(method, pack)):
        raise TaggerError(f"the engine {name!r} is not trained; run {_remedy(name, pack)}")
    return method.function(method.loader)(pipeline, stored, *method.settings)


def _stored(method: Method, pack: "Pack") -> Path | None:
    if pack.learned is None:
        return None if method.needs_model else Path()
    path = pack.learned.rules / FOLDER / method.file
    return path if path.is_file() or not method.file else None


def _remedy(name: str, pack: "Pack") -> str:
    from hybrid_tagger.pack.folders import bundled_packs

    command = f"hybrid-tagger train CORPUS --engine {name}"
    if pack.name in bundled_packs():
        return f"`{command} --pack {pack.name} --fresh --out DIR`, then use `--pack DIR`"
    return f"`{command} --out {pack.name}`"
