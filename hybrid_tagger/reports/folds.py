"""Cross-validation: a tagger for each fold, which has learned from the other folds alone."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.learning import corpus
from hybrid_tagger.learning.jackknife import Progress
from hybrid_tagger.learning.new_pack import PackName
from hybrid_tagger.methods.training import train_engines
from hybrid_tagger.reports.comparison import Comparison
from hybrid_tagger.reports.evaluation import Evaluation
from hybrid_tagger.tagger import Tagger, load
from hybrid_tagger.text.sentence import Sentence


def trained_folds(
    gold: Iterable[Sentence],
    folds: int,
    pack: PackName | None = None,
    engines: Sequence[str] = (),
    progress: Progress | None = None,
) -> Iterator[tuple[Tagger, Sequence[Sentence]]]:
    """Each fold's tagger, good until the next is asked for, and the sentences that it never saw.

    Of a `pack`, only the hand-written files are used. Folds are contiguous, as documents are.
    """
    sentences, start = corpus.checked(list(gold)), 0
    if not 2 <= folds <= len(sentences):
        raise TaggerError(f"cannot cut {len(sentences):,} sentences into {folds} folds")
    report = progress or (lambda *_: None)
    for number, held_out in enumerate(corpus.folds(sentences, folds)):
        report("Folds", number, folds)
        rest = sentences[:start] + sentences[start + len(held_out) :]
        start += len(held_out)
        with TemporaryDirectory() as scratch:
            out = Path(scratch, "fold")
            train_engines(rest, out, engines, pack, fresh=pack is not None, precompute=False)
            yield load(out), held_out
    report("Folds", folds, folds)


def cross_validate(
    gold: Iterable[Sentence],
    folds: int,
    pack: PackName | None = None,
    engine: str | None = None,
    raw: bool = False,
    progress: Progress | None = None,
) -> Evaluation:
    """Score every sentence once, with a model that was trained without it."""
    evaluation = Evaluation(raw)
    for tagger, held_out in trained_folds(gold, folds, pack, [engine] if engine else [], progress):
        evaluation.add(tagger.with_engine(engine or tagger.engine), held_out)
    evaluation.pack = str(pack or "")
    return evaluation


def cross_compare(
    comparison: Comparison,
    gold: Iterable[Sentence],
    folds: int,
    pack: PackName | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """As `cross_validate`, for all the engines of a comparison."""
    for tagger, held_out in trained_folds(gold, folds, pack, comparison.engines, progress):
        comparison.add_gold(tagger, held_out)
    comparison.pack = str(pack or "")
    return comparison
