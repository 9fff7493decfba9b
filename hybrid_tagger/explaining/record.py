"""Explaining a sentence from the record of the run that tagged it."""

from collections.abc import Iterable, Iterator

from hybrid_tagger.explaining.attempts import attempts, numbers_of
from hybrid_tagger.explaining.model import Explanation, WordExplanation, tag_of
from hybrid_tagger.explaining.steps import History
from hybrid_tagger.explaining.trees import backoff_of
from hybrid_tagger.morphology.glossing import Reading, spelled_out
from hybrid_tagger.morphology.parses import Parse
from hybrid_tagger.pipeline import Run
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Sentence, Token


def explain(
    tagger: Tagger, text: str | Iterable[Sentence], rule: str | None = None
) -> Iterator[Explanation]:
    """Tag raw text or sentences, and explain each. `rule` names one to follow on every word."""
    if rule is not None:
        numbers_of(tagger.pipeline.grammar, rule)
    sentences = tagger.read(text) if isinstance(text, str) else text
    return (_explained(tagger, sentence, rule) for sentence in sentences if sentence.words)


def _explained(tagger: Tagger, given: Sentence, rule: str | None) -> Explanation:
    run = tagger.run([given], trace=True)
    (sentence,) = tagger.sentences(run, [given])
    history = History(run, backoff_of(tagger))
    words = tuple(_word(tagger, history, token) for token in sentence)
    followed = tuple(attempts(history, rule)) if rule is not None else ()
    return Explanation(sentence.text, words, tuple(sentence.verb_groups), followed)


def _word(tagger: Tagger, history: History, token: Token) -> WordExplanation:
    run, at, bits = history.run, token.index, history.bits[token.index]
    readings = tagger.analyze(token.text)
    readings += [_added(run, at, bit) for bit in bits[len(readings) :]]
    return WordExplanation(
        text=token.text,
        tag=tag_of(token.annotation),
        annotation=token.annotation,
        confidence=token.confidence or 0.0,
        decided_by=token.decided_by or "",
        known=tagger.is_known(token.text),
        readings=tuple(readings),
        chosen=bits.index(int(run.tokens["live"][at]).bit_length() - 1),
        steps=tuple(history.steps[at]),
    )


def _added(run: Run, at: int, bit: int) -> Reading:
    """A reading that a rule gave a token."""
    vocabulary, row = run.pipeline.vocabulary, run.arrays.rows[run.rows(at, 1 << bit)[0]]
    parse = Parse(
        vocabulary.recipes[row["recipe"]], vocabulary.bundles[row["bundle"]].feats, "rule"
    )
    return spelled_out(vocabulary.analyser, run.words[at], int(row["tag"]), parse)
