"""Guessing by the hand-written grammar: derivations, and the open paradigms' model words."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.morphology.paradigms import Paradigm
from hybrid_tagger.morphology.parses import Analysis
from hybrid_tagger.morphology.stemmer import UNINFLECTED, Cut, Root, Stemmer

#: How many forms of a model word, or of a derived word, are tried. The simplest come first.
FORMS_OF_MODEL = 1500
FORMS_OF_DERIVED = 60
#: Stands for the unknown letters before an ending.
_UNKNOWN = "\ue000"


class Analogy(NamedTuple):
    """An analysis that an ending suggests, and how many letters speak for it."""

    analysis: Analysis
    letters: int


class Analogies:
    """Suffix replacement rules, made by inflecting model words and derivational suffixes."""

    def __init__(self, stemmer: Stemmer) -> None:
        self._stemmer = stemmer
        self._models = list(self._model_roots())
        self._rules: dict[str, dict[Cut, tuple[Paradigm, Root]]] | None = None

    @property
    def rules(self) -> dict[str, dict[Cut, tuple[Paradigm, Root]]]:
        """The cuts for each ending. Every shorter ending is there too, if only with none."""
        if self._rules is None:
            rules: dict[str, dict[Cut, tuple[Paradigm, Root]]] = {}
            for paradigm, root, derived in self._models:
                most = FORMS_OF_DERIVED if derived else FORMS_OF_MODEL
                for key, cut in islice(self._stemmer.forms(root), most):
                    # What the form does not share with the bare stem is its ending.
                    kept = min(len(root.stem), len(key) - cut[1].cut)
                    ending = key[1:] if derived else key[kept:]
                    if not cut[2]:
                        for start in range(1, len(ending)):
                            rules.setdefault(ending[start:], {})
                        rules.setdefault(ending, {}).setdefault(cut, (paradigm, root))
            self._rules = rules
        return self._rules

    def of(self, ending: str) -> list[Analogy]:
        """The analyses of a word that ends so, those with most letters for them first."""
        found = []
        for start in range(len(ending) + 1):
            for cut, (paradigm, root) in self.rules.get(ending[start:], {}).items():
                lemma = cut[1].lemma(_UNKNOWN + ending)
                if paradigm.stem(lemma) is not None and self._inflects_so(root, cut, ending):
                    found.append(Analogy(self._stemmer.analysis(cut), len(ending) - start))
        return found

    def _inflects_so(self, model: Root, cut: Cut, ending: str) -> bool:
        """Whether a stem that ends as this word's does would take the suffix in this shape."""
        lemma = cut[1].lemma(_UNKNOWN + ending)
        own = lemma[1 : len(lemma) - len(model.lemma) + len(model.stem)]
        if not own or model.stem[:1] == _UNKNOWN:
            return True
        start = model.stem[: -len(own)]
        parses = self._stemmer.paradigms.parse(model.kind.starts[()], start + own, start + ending)
        return cut[3] in parses

    def _model_roots(self) -> Iterator[tuple[Paradigm, Root, bool]]:
        stemmer, pack = self._stemmer, self._stemmer.pack
        for rule in pack["derivations"]:
            with pack.checking(rule):
                named = [stemmer.paradigms.named(name) for name in rule.get("paradigm", ())]
                for paradigm in named or [UNINFLECTED]:
                    kind = stemmer.kind(rule, paradigm, f"derivation {rule['id']}", 0)
                    for suffix in rule["suffix"]:
                        lemma = _UNKNOWN + pack.key(suffix)
                        if (stem := paradigm.stem(lemma)) is not None:
                            yield paradigm, Root(kind, stem, lemma, lemma), True
        for name, paradigm in stemmer.paradigms.items():
            with pack.checking(pack["paradigms"][name]):
                if paradigm.like:
                    kind = stemmer.kind({}, paradigm, f"like {name}", 0)
                for model in paradigm.like:
                    if (stem := paradigm.stem(lemma := pack.key(model))) is None:
                        raise TaggerError(f"{model} does not fit the `lemma` and `match` of {name}")
                    yield paradigm, Root(kind, stem, lemma, model), False
