"""The taggers that we are timed against. Each is trained once, into a folder that is kept.

Only their speed is measured, so each trains for as few iterations as leave that unchanged.
"""

import json
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from hybrid_tagger.formats import read_corpus

Words = list[list[str]]
Tag = Callable[[Words], Any]


class Peer(NamedTuple):
    """`train(corpus, path)` saves a model, and `load(path)` gives the call to time."""

    title: str
    train: Callable[[Path, Path], None]
    load: Callable[[Path], Tag]
    #: A slow peer is timed on every nth sentence. None of them remembers words.
    step: int


def _gold(corpus: Path) -> list[tuple[list[str], list[str]]]:
    return [(s.words, [a.upos for a in s.annotations]) for s in read_corpus(corpus, tagged=True)]


def _features(words: list[str]) -> list[list[str]]:
    """Words two to each side, and the word's own prefixes and suffixes."""
    padded = ["<s>", "<s>", *words, "</s>", "</s>"]
    return [
        [
            *("w=" + word, "-2=" + padded[i], "-1=" + padded[i + 1]),
            *("+1=" + padded[i + 3], "+2=" + padded[i + 4]),
            *("p1=" + word[:1], "p2=" + word[:2], "p3=" + word[:3]),
            *("s1=" + word[-1:], "s2=" + word[-2:], "s3=" + word[-3:], "s4=" + word[-4:]),
        ]
        for i, word in enumerate(words)
    ]


def _train_crfsuite(corpus: Path, path: Path) -> None:
    import pycrfsuite

    trainer = pycrfsuite.Trainer("ap", {"max_iterations": 10}, verbose=False)
    for words, tags in _gold(corpus):
        trainer.append(_features(words), tags)
    trainer.train(str(path))


def _load_crfsuite(path: Path) -> Tag:
    import pycrfsuite

    tagger = pycrfsuite.Tagger()
    tagger.open(str(path))
    return lambda sentences: [tagger.tag(_features(words)) for words in sentences]


def _train_nltk(corpus: Path, path: Path) -> None:
    from nltk.tag import PerceptronTagger

    random.seed(0)
    tagger = PerceptronTagger(load=False)
    tagger.train([list(zip(*pair, strict=True)) for pair in _gold(corpus)], nr_iter=2)
    path.write_text(json.dumps(tagger.encode_json_obj()))


def _load_nltk(path: Path) -> Tag:
    from nltk.tag import PerceptronTagger

    tagger = PerceptronTagger(load=False)
    tagger.model.weights, tagger.tagdict, classes = json.loads(path.read_text())
    tagger.classes = tagger.model.classes = set(classes)
    return tagger.tag_sents


def _train_spacy(corpus: Path, path: Path) -> None:
    import spacy
    from spacy.cli.init_config import init_config
    from spacy.tokens import Doc
    from spacy.training import Example

    config = init_config(lang="hi", pipeline=["tagger"], optimize="efficiency")
    nlp = spacy.util.load_model_from_config(config, auto_fill=True)
    examples = [
        Example(Doc(nlp.vocab, words), Doc(nlp.vocab, words, tags=tags))
        for words, tags in _gold(corpus)
    ]
    optimiser = nlp.initialize(lambda: examples)
    # A network takes the same time whatever its weights are.
    for batch in spacy.util.minibatch(examples[:1000], 50):
        nlp.update(batch, sgd=optimiser)
    nlp.to_disk(path)


def _load_spacy(path: Path) -> Tag:
    import spacy
    from spacy.tokens import Doc

    nlp = spacy.load(path)
    return lambda sentences: [
        [token.tag_ for token in doc]
        for doc in nlp.pipe((Doc(nlp.vocab, words) for words in sentences), batch_size=256)
    ]


def _train_udpipe(corpus: Path, path: Path) -> None:
    from ufal import udpipe

    reader, sentences = udpipe.InputFormat.newConlluInputFormat(), udpipe.Sentences()
    reader.setText(corpus.read_text("utf-8"))
    while reader.nextSentence(sentence := udpipe.Sentence()):
        sentences.push_back(sentence)
    error = udpipe.ProcessingError()
    options = ("none", "iterations=1", "none", error)
    model = udpipe.Trainer.train("morphodita_parsito", sentences, udpipe.Sentences(), *options)
    if error.occurred():
        raise RuntimeError(error.message)
    path.write_bytes(model)


def _load_udpipe(path: Path) -> Tag:
    from ufal import udpipe

    model = udpipe.Model.load(str(path))

    def tag(words: list[str]) -> list[str]:
        sentence = udpipe.Sentence()
        for word in words:
            sentence.addWord(word)
        model.tag(sentence, model.DEFAULT)
        return [word.upostag for word in sentence.words][1:]

    return lambda sentences: list(map(tag, sentences))


PEERS = {
    "crfsuite": Peer("CRFsuite (UPOS)", _train_crfsuite, _load_crfsuite, 3),
    "nltk": Peer("NLTK perceptron (UPOS)", _train_nltk, _load_nltk, 10),
    "spacy": Peer("spaCy, efficiency preset (UPOS)", _train_spacy, _load_spacy, 20),
    "udpipe": Peer("UDPipe 1 (tags, lemma, features)", _train_udpipe, _load_udpipe, 80),
}


def trained(name: str, corpus: Path, folder: Path) -> Path:
    """A peer's model, which is trained unless the folder has it."""
    if not (path := folder / name).exists():
        folder.mkdir(parents=True, exist_ok=True)
        PEERS[name].train(corpus, draft := folder / f"{name}.part")
        draft.rename(path)
    return path
