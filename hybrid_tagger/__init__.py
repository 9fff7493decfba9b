"""A part-of-speech tagger for Hindi and other morphologically rich languages.

>>> import hybrid_tagger
>>> hybrid_tagger.load("hi").tag(["राम", "गाता", "है"])
[('राम', 'PROPN'), ('गाता', 'VERB'), ('है', 'AUX')]
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hybrid_tagger.errors import TaggerError
    from hybrid_tagger.formats import read_corpus, to_dataframe, write_corpus
    from hybrid_tagger.learning.training import train
    from hybrid_tagger.tagger import Tagger, load
    from hybrid_tagger.text.sentence import Sentence, Token

__all__ = [
    "Sentence",
    "Tagger",
    "TaggerError",
    "Token",
    "load",
    "read_corpus",
    "to_dataframe",
    "train",
    "write_corpus",
]

# Each name is imported when it is first used, so that `--help` need not load Numba.
_MODULES = {"load": "tagger", "Tagger": "tagger", "train": "learning.training"}
_MODULES |= {"Sentence": "text.sentence", "Token": "text.sentence", "TaggerError": "errors"}
_MODULES |= dict.fromkeys(("read_corpus", "write_corpus", "to_dataframe"), "formats")


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
