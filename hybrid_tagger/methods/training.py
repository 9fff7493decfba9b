"""Training methods into a pack's folder."""

import os
from collections.abc import Iterable, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from hybrid_tagger.decoding.model import Model
from hybrid_tagger.engines import CORE
from hybrid_tagger.errors import TaggerError, unknown
from hybrid_tagger.learning import corpus
from hybrid_tagger.learning.jackknife import Jackknife, Progress
from hybrid_tagger.learning.new_pack import PackName
from hybrid_tagger.learning.training import train
from hybrid_tagger.methods import FOLDER, METHODS, NAMES
from hybrid_tagger.methods.lesson import Lesson
from hybrid_tagger.morphology.analyser import Analyser
from hybrid_tagger.pack.folders import Folders, locate
from hybrid_tagger.pack.loader import Pack, read_pack
from hybrid_tagger.pack.model_file import MODEL
from hybrid_tagger.pipeline import Pipeline
from hybrid_tagger.text.sentence import Sentence

WIDEST_WINDOW = 5


def train_engines(
    sentences: Iterable[Sentence],
    out: PackName,
    names: Iterable[str],
    base: PackName | None = None,
    fresh: bool = False,
    progress: Progress | None = None,
    window: int = 2,
    untagged: Iterable[Sequence[str]] | None = None,
    precompute: bool = True,
) -> None:
    """As `train`, and train the named engines too; `all` names every one.

    A pack that was trained on these very sentences only gains the engines. Any other is trained
    anew, with the engines that it had.
    """
    given, names, target = corpus.checked(list(sentences)), list(names), Folders.at(Path(out))
    for name in set(names) - {"all", *CORE, *NAMES}:
        raise TaggerError(unknown("engine", name, [*CORE, *NAMES]))
    if not 1 <= window <= WIDEST_WINDOW:
        raise TaggerError(f"the window must be from 1 to {WIDEST_WINDOW} words")
    if "all" in names:
        names += [name for name in NAMES if name != "ngram" or find_spec("nltk")]
    files = {METHODS[name].file for name in NAMES if name in names} - {""}
    text = None if untagged is None else list(filter(len, untagged))
    if text is not None and not (text and METHODS["hmm-em"].file in files):
        raise TaggerError("untagged text must have words, and is only for the engine hmm-em")
    folder, pack = target.learned.rules / FOLDER, _trained_on(given, target, base, fresh)
    if not pack:
        files |= {each.file for each in METHODS.values() if (folder / each.file).is_file()}
    # A missing library shows now, not after the pack has been trained.
    learners = {file: METHODS[Path(file).stem].function("learn") for file in sorted(files)}
    report = progress or (lambda *_: None)

    def teach(jackknife: Jackknife, learned: Path) -> None:
        for file, learn in learners.items():
            (learned / FOLDER).mkdir(exist_ok=True)
            stage = partial(report, f"Training {Path(file).stem}")
            learn(Lesson(jackknife, stage, window, text), learned / FOLDER / file)

    if not pack:
        train(given, out, base, fresh, progress, then=teach, precompute=precompute)
    elif files:
        with TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
            teach(jackknifed(pack, given, report), Path(scratch))
            folder.mkdir(exist_ok=True)
            for file in files:
                os.replace(Path(scratch, FOLDER, file), folder / file)


def jackknifed(pack: Pack, sentences: Sequence[Sentence], progress: Progress) -> Jackknife:
    """The corpus that a pack was trained on, as training saw it."""
    whole = corpus.with_whole_tags(sentences, pack.tagset)
    return Jackknife(Pipeline(Analyser(pack), None, ()), whole, None, progress)


def _trained_on(
    sentences: Sequence[Sentence], target: Folders, base: PackName | None, fresh: bool
) -> Pack | None:
    """The pack in a folder, if it has learned from these sentences alone, and on this base."""
    if not (target.learned.rules / MODEL).is_file() or (base is not None and not fresh):
        return None
    pack = read_pack(target.root.resolve())
    model, layers = Model.of(pack), [layer.rules.resolve() for layer in pack.layers]
    if base is not None and locate(base).rules.resolve() not in layers:
        return None
    return pack if model and model.header.get("corpus") == corpus.fingerprint(sentences) else None
