"""Training: from tagged sentences to a pack's `learned/` folders."""

import shutil
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hybrid_tagger.decoding.model import Model
from hybrid_tagger.learning import corpus
from hybrid_tagger.learning.chunks import induce_grammar, learn_chunker
from hybrid_tagger.learning.jackknife import Jackknife, Progress
from hybrid_tagger.learning.lexicon import CorpusForms, Rows
from hybrid_tagger.learning.new_pack import (
    PackName,
    base_name,
    hand_written,
    write_credit,
    write_settings,
)
from hybrid_tagger.learning.paradigms import described_classes, induce_paradigms
from hybrid_tagger.learning.precomputing import precompute_lookup
from hybrid_tagger.learning.splits import learn_splits
from hybrid_tagger.learning.statistics import learn_model
from hybrid_tagger.learning.storage import install, write_sections, write_tables
from hybrid_tagger.learning.trees import corrected_trees, learn_trees, measure_rules
from hybrid_tagger.morphology.analyser import Analyser
from hybrid_tagger.morphology.corpus_tables import TABLES, read_corpus_table
from hybrid_tagger.pack.folders import Folders
from hybrid_tagger.pack.loader import Pack, assemble, read_pack
from hybrid_tagger.pack.model_file import MODEL, write_model
from hybrid_tagger.pipeline import Pipeline
from hybrid_tagger.tagger import Tagger
from hybrid_tagger.text.sentence import Sentence


def train(
    sentences: Iterable[Sentence],
    out: PackName,
    base: PackName | None = None,
    fresh: bool = False,
    progress: Progress | None = None,
    then: Callable[[Jackknife, Path], None] | None = None,
    precompute: bool = True,
) -> None:
    """Learn a pack in the folder `out`. Hand-written files that are there are used and kept.

    With a `base` pack, or an `out` that extends one, its model is adapted to the sentences. With
    `fresh`, only its hand-written files are taken. `progress(stage, done, total)` is told how far
    training is, and `then(corpus, folder)` may learn more into the new `rules/learned`.
    Without `precompute`, training is quicker and tagging new words slower, with the same results.
    """
    given, target = corpus.checked(list(sentences)), Folders.at(Path(out))
    with TemporaryDirectory() as scratch:
        made = Folders.at(Path(scratch))
        for folder in made.learned:
            folder.mkdir(parents=True)
        written = hand_written(target, made, base, given)
        start = None if fresh else _starting_point(written, made, base)
        if start:
            given = _adapting(given, start, made)
        jackknife = _learn(given, written, made, start, progress or (lambda *_: None))
        if then:
            then(jackknife, made.learned.rules)
        if precompute:
            spellings = list(dict.fromkeys(word for sentence in given for word in sentence.words))
            pack = assemble(written, str(written.root), made.learned)
            precompute_lookup(pack, spellings, made.learned.lexicons, progress or (lambda *_: None))
        if written == made:
            write_settings(made, base_name(base, target), fresh, given, target)
        install(made, target)


def _starting_point(written: Folders, made: Folders, base: PackName | None) -> Pack | None:
    """The trained pack to adapt, if there is one."""
    layers = assemble(written, "", made.learned).layers
    if base is None and len(layers) == 1:
        return None
    pack = read_pack(layers[1].root if base is None else base)
    return pack if pack.learned else None


def _adapting(sentences: list[Sentence], start: Pack, made: Folders) -> list[Sentence]:
    """Copy what the base has learned. Returns the sentences with their gaps filled in."""
    assert start.learned
    shutil.copytree(
        start.learned.rules,
        made.learned.rules,
        dirs_exist_ok=True,
        copy_function=shutil.copyfile,
        ignore=shutil.ignore_patterns("engines"),
    )
    made.learned.rules.chmod(0o755)
    filled = zip(Tagger(start).annotate(sentences, keep_tags=True), sentences, strict=True)
    return [replace(tagged, chunks=given.chunks) for tagged, given in filled]


def _learn(
    sentences: list[Sentence],
    written: Folders,
    made: Folders,
    start: Pack | None,
    progress: Progress,
) -> Jackknife:
    folder = made.learned.rules

    def read() -> Pack:
        return assemble(written, str(written.root), made.learned)

    _write_tags(folder, corpus.count(sentences), start)
    pack = read()
    sentences = corpus.with_whole_tags(sentences, pack.tagset)
    forms = CorpusForms(pack, corpus.count(sentences))
    induced = {} if start else induce_paradigms(list(forms.values()), described_classes(pack))
    if induced.get("paradigms"):
        note = "Paradigms induced from the corpus. One of your own replaces its namesake."
        write_sections(folder / "paradigms.yaml", note, induced)
    if not pack["splits"] and (splits := learn_splits(sentences, pack.key)):
        write_sections(
            folder / "splits.yaml", "Written words that stand for several.", {"splits": splits}
        )
    chunked = any(each.chunks for each in sentences)
    if chunked and not pack["phrases"]:
        write_sections(folder / "chunks.yaml", "A chunk grammar.", induce_grammar(sentences))
    pack = read()
    trees = [tree for tree in pack["trees"] if not pack.rank(tree)]
    inherited: dict[str, Rows] | None = None
    if start:
        inherited = {
            name: [cells for _, cells in read_corpus_table(start, name).rows] for name in TABLES
        }
    jackknife = Jackknife(
        Pipeline(Analyser(pack), None, trees), sentences, inherited, progress, forms
    )
    model = learn_model(jackknife, Model.of(start) if start else None, progress)
    model.header.setdefault("reliability", measure_rules(jackknife))
    trees = corrected_trees(jackknife, trees) if start else learn_trees(jackknife, progress)
    write_sections(
        folder / "trees.yaml", "A decision tree for each ambiguity scheme.", {"trees": trees}
    )
    if chunked:
        learn_chunker(jackknife, model, folder, progress)
    model.header["corpus"] = "adapted" if start else corpus.fingerprint(sentences)
    write_model(folder / MODEL, model.header, model.arrays)
    write_tables(made.learned.lexicons, jackknife.tables)
    if written != made or start:
        for learned in made.learned:
            write_credit(learned, pack)
    return jackknife


def _write_tags(folder: Path, counts: corpus.Counts, start: Pack | None) -> None:
    tags, features = corpus.tags_and_features(counts)
    known, values = (start["tags"], start.tagset.features) if start else ({}, {})
    names = {
        **known,
        **{
            str(tag): f"{times} words" for tag, times in tags.most_common() if str(tag) not in known
        },
    }
    features = {
        **values,
        **{name: sorted({*values.get(name, ()), *own}) for name, own in features.items()},
    }
    note = "The tags and features of the training corpus."
    write_sections(folder / "tags.yaml", note, {"tags": names, "features": features})
