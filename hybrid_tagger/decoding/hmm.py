"""The trigram hidden Markov model. The commonest words have states of their own."""

import numpy as np

from hybrid_tagger.decoding.trellis import Trellis
from hybrid_tagger.decoding.viterbi import Chain, first_order
from hybrid_tagger.lattice.layout import FORM, Array, Tokens, Words

#: How many sightings of a context each different successor takes from it, as in Witten-Bell.
NOVELTY = 3.0


class Hmm:
    """A label is 0 outside the sentence, then a tag of the model, then a word with its tag.

    `trigrams` has three labels and a count in each row. `states` has a form's hash and a tag's
    label in each row. `labels` gives each of the pack's tags its label.
    """

    def __init__(
        self, trigrams: Array, states: Array, labels: Array, tags: int, order: int = 2
    ) -> None:
        self._labels, self._first_state = labels, tags + 1
        keys = states[:, 0] ^ states[:, 1]
        self._order = np.argsort(keys)
        self._keys = keys[self._order]
        size = self._first_state + len(states)
        far, near, own, counts = trigrams.T
        self._priors = np.bincount(own, counts, size) + 0.5
        self._priors /= self._priors.sum()
        bigrams = _smoothed(near, own, counts, np.tile(self._priors, (size, 1)))
        self.chain = first_order(bigrams)
        if order == 2:
            pairs, numbers = np.unique(far * size + near, return_inverse=True)
            contexts = np.tile(self.chain.contexts, (size, 1))
            contexts.flat[pairs] = size + np.arange(len(pairs))
            longer = _smoothed(numbers, own, counts, self.chain.transitions[pairs % size])
            self.chain = Chain(np.vstack([self.chain.transitions, longer]), contexts)

    def labels(self, forms: Array, tags: Array) -> Array:
        """The labels of some words, given as hashes, with these tags."""
        plain = self._labels[tags]
        if not len(self._keys):
            return plain
        found = np.searchsorted(self._keys, forms ^ plain).clip(max=len(self._keys) - 1)
        own = self._keys[found] == forms ^ plain
        return np.where(own, self._first_state + self._order[found], plain)

    def score(self, words: Words, state: Tokens, trellis: Trellis) -> None:
        """Set each candidate's label and its emission, which is P(tag | word) / P(label)."""
        candidates = trellis.candidates
        tokens = trellis.positions["token"][candidates["position"]]
        forms = words.facts[np.append(state.tokens["type"], 0)[tokens], FORM]
        candidates["label"] = labels = self.labels(forms, candidates["tag"]) * (tokens >= 0)
        shares = np.where(tokens >= 0, words.rows["share"][candidates["row"]], 1)
        candidates["potential"] = shares / self._priors[labels]


def _smoothed(contexts: Array, labels: Array, counts: Array, shorter: Array) -> Array:
    table = np.zeros(shorter.shape, np.float32)
    np.add.at(table, (contexts, labels), counts)
    novelty = (NOVELTY * np.count_nonzero(table, axis=1) + 1e-3).astype(np.float32)[:, None]
    return (table + novelty * shorter) / (table.sum(axis=1, keepdims=True) + novelty)
