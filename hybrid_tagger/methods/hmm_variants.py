"""The pack's HMM as a bigram model, and with plainer guesses for unknown words."""

from pathlib import Path

import numpy as np

from hybrid_tagger.decoding import viterbi
from hybrid_tagger.decoding.hmm import Hmm
from hybrid_tagger.decoding.offers import blank_trellis
from hybrid_tagger.decoding.trellis import Trellis
from hybrid_tagger.engines import Engine
from hybrid_tagger.lattice.layout import BACKOFF, GUESS, Array
from hybrid_tagger.methods.choices import impose
from hybrid_tagger.pack.tagset import CLOSED_CLASSES
from hybrid_tagger.pipeline import Pipeline, Run

#: An unknown word is offered only the commonest tags, since a trigram step costs their cube.
MOST_TAGS = 30


def load(pipeline: Pipeline, stored: Path, order: int = 2, unknown: str = "suffix") -> Engine:
    """`order` is how many tags back the model looks. `unknown` is suffix, open or transitions."""
    model, tagset = pipeline.model, pipeline.pack.tagset
    assert model
    hmm = model.hmm
    if order == 1:
        trigrams, states = model.arrays["trigrams"].astype(np.int64), model.arrays["states"]
        hmm = Hmm(trigrams, states, model.labels, len(model.tags), order)
    closed = (*CLOSED_CLASSES, "PUNCT", "SYM") if unknown == "open" else ()
    tags = [tagset.index(tag) for tag in model.tags if tag in tagset and tag.upos not in closed]
    offered = np.array(tags[:MOST_TAGS] or [0])

    def decide(run: Run) -> None:
        choices = run.lay_out()
        hmm.score(run.arrays, run.state, choices)
        if unknown == "suffix":
            return run.decode(choices, hmm.chain)
        choices = _with_guesses(run, choices, offered, model.labels)
        viterbi.decode(choices, hmm.chain, True)
        positions = choices.positions[choices.positions["token"] >= 0]
        doubted = (run.tokens["tag"] < 0) | (run.tokens["decider"] == GUESS)
        best = choices.candidates[positions["best"]]
        pairs = zip(best["tag"].tolist(), doubted.tolist(), strict=True)
        held = impose(run, [(tag,) if open_ else () for tag, open_ in pairs], BACKOFF)
        run.tokens["confidence"][held], run.choices = best["marginal"][held], choices

    return Engine(pipeline, decide)


def _with_guesses(run: Run, choices: Trellis, tags: Array, labels: Array) -> Trellis:
    """A trellis in which each unknown word has these tags, all with the same emission."""
    tokens, counts = choices.positions["token"], choices.positions["count"]
    guessed = np.append(run.tokens["decider"] == GUESS, False)[tokens]
    wider = blank_trellis(tokens, np.where(guessed, len(tags), counts))
    candidates = wider.candidates
    new = guessed[candidates["position"]]
    candidates[~new] = choices.candidates[~guessed[choices.candidates["position"]]]
    candidates["tag"][new] = tags[candidates["row"][new]]
    candidates["label"][new] = labels[candidates["tag"][new]]
    return wider
