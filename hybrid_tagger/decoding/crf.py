"""The CRF's whole pass in one call, since on one sentence the calls cost more than the work."""

from hybrid_tagger.compiled import kernel
from hybrid_tagger.decoding.linear import Linear, score
from hybrid_tagger.decoding.trellis import keep_tags, lay_out
from hybrid_tagger.decoding.viterbi import Chain, best_path
from hybrid_tagger.lattice.layout import BACKOFF, Tokens, Words


@kernel
def decide(words: Words, state: Tokens, model: Linear, chain: Chain) -> None:
    """Give each undecided token its tag on the best path, with no probabilities."""
    choices = lay_out(words, state, False)
    score(words, state, choices, model)
    best_path(choices, chain)
    keep_tags(state, choices, BACKOFF)
