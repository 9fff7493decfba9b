"""The backoff's scores, and the evidence that set its choice apart from the runner-up."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from hybrid_tagger.decoding import linear, templates
from hybrid_tagger.decoding.model import TAGS
from hybrid_tagger.decoding.viterbi import Chain
from hybrid_tagger.explaining.model import Evidence, Score
from hybrid_tagger.explaining.wording import position
from hybrid_tagger.pipeline import Run

MOST_EVIDENCE = 5
_OWN_EVIDENCE = (
    "how often the word had each tag in training",
    "the word's roots in the lexicon",
    "the tags of words with the same ending",
)
_FACTS = {"scheme": "possible tags", "size": "length", "known": "being known"}


class Backoff:
    """Reads the choices of a run. `kind` is `crf` or `hmm`; other engines give scores alone."""

    def __init__(self, run: Run, kind: str) -> None:
        assert run.choices is not None
        self._run, self._kind, self._choices = run, kind, run.choices
        self._positions, self._candidates = run.choices
        self._numbers = np.flatnonzero(self._positions["token"] >= 0)
        self._names = run.pipeline.pack.tagset.names

    def kept(self, at: int) -> int:
        """The readings that a token was left with, or 0 if it had no choice."""
        place = self._positions[self._numbers[at]]
        return int(self._candidates["readings"][place["best"]]) if place["count"] > 1 else 0

    def scores(self, at: int) -> tuple[Score, ...]:
        """A token's tags, with the chosen one first and then the likeliest."""
        ranked = self._candidates[self._ranked(at)][["tag", "marginal"]].tolist()
        return tuple(Score(self._names[tag], round(share, 4)) for tag, share in ranked)

    def evidence(self, at: int) -> tuple[Evidence, ...]:
        """The weightiest facts, for the chosen tag and then against it."""
        facts = [Evidence(text, round(float(weight), 2)) for text, weight in self.weights(at)]
        facts = sorted(facts, key=lambda fact: -abs(fact.weight))[:MOST_EVIDENCE]
        return tuple(sorted((each for each in facts if each.weight), key=lambda f: -f.weight))

    def weights(self, at: int) -> Iterator[tuple[str, float]]:
        """Every fact, with what it adds to the log-odds of the chosen tag against the runner-up."""
        model, pair = self._run.pipeline.model, self._ranked(at)[:2]
        if model is None or self._kind not in ("crf", "hmm"):
            return
        chain = model.crf_chain if self._kind == "crf" else model.hmm.chain
        chosen, other = (self._in_chain(chain, at, one) for one in pair)
        yield "the tags around it", chosen - other
        if self._kind == "hmm":
            potentials = np.log(self._candidates["potential"][pair])
            yield "how typical the word is of each tag", potentials[0] - potentials[1]
            return
        written = model.header["linear"][TAGS]["templates"]
        texts = [self._template(template, at) for template in written] + list(_OWN_EVIDENCE)
        weights = self._weighed(model.crf, at, pair[0]) - self._weighed(model.crf, at, pair[1])
        yield from zip(texts, weights * model.crf.scale, strict=True)

    def _ranked(self, at: int) -> list[int]:
        _, first, count, best = self._positions[self._numbers[at]].tolist()
        marginals = self._candidates["marginal"]
        return sorted(range(first, first + count), key=lambda n: (n != best, -marginals[n]))

    def _in_chain(self, chain: Chain, at: int, candidate: int) -> float:
        """The log-score of the transitions that touch a candidate among the chosen tags."""
        number = self._numbers[at]
        path = self._positions["best"][number - 2 : number + 3].copy()
        path[2] = candidate
        labels = self._candidates["label"][path]
        far = labels[:-2] if len(chain.contexts) > 1 else 0
        factors = chain.transitions[chain.contexts[far, labels[1:-1]], labels[2:]]
        return float(np.log(factors).sum())

    @cached_property
    def _features(self) -> linear.Features:
        run = self._run
        assert run.pipeline.model
        return linear.list_features(run.arrays, run.state, self._choices, run.pipeline.model.crf)

    def _weighed(self, crf: linear.Linear, at: int, candidate: int) -> np.ndarray:
        """A candidate's score from each template, and from each piece of its own evidence."""
        features = self._features
        columns = features.columns[candidate, : features.counts[candidate]]
        shared, own = features.places[self._numbers[at]], features.evidence[candidate]
        weights = crf.weights[np.concatenate([shared, own])[:, None] + columns].sum(axis=1)
        weights[len(shared) :] += crf.weights[own]
        return weights

    def _template(self, template: str, at: int) -> str:
        parts = (self._fact(fact, at, distance) for fact, distance in templates.parts(template))
        return ", and ".join(dict.fromkeys(parts))

    def _fact(self, fact: str, at: int, distance: int) -> str:
        run, subject, near = self._run, position(distance), at + distance
        if not run.tokens["start"][at] <= near < run.tokens["end"][at]:
            return f"{subject} is outside the sentence"
        token, word = run.tokens[near], run.words[near]
        key = run.pipeline.vocabulary.keys[token["type"]]
        match fact.split("-"):
            case ["form" | "word"]:
                return f"{subject} is “{word}”"
            case ["suffix", size]:
                return f"{subject} ends in “{key[-int(size) :]}”"
            case ["prefix", size]:
                return f"{subject} starts with “{key[: int(size)]}”"
            case ["usual"]:
                usual = self._names[run.arrays.rows["tag"][token["first_row"]]]
                return f"{subject} is usually {usual}"
            case ["repeated"]:
                same = key == run.pipeline.vocabulary.keys[run.tokens["type"][at]]
                return f"{subject} is {'the same' if same else 'another'} word"
        return f"the {_FACTS.get(fact, fact.replace('-', ' '))} of “{word}”"
