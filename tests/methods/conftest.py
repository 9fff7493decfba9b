import random

import pytest

import hybrid_tagger
from hybrid_tagger.methods.training import train_engines
from hybrid_tagger.text.sentence import Annotation, Sentence

BOTH = ["fish", "watch", "duck", "train"]
WORDS = {
    "DET": ["the", "a"],
    "PRON": ["we", "they"],
    "NOUN": [*BOTH, "dog", "river", "house"],
    "VERB": [*BOTH, "see", "hear"],
    "PUNCT": ["."],
}
PATTERNS = ["PRON VERB DET NOUN PUNCT", "DET NOUN VERB PUNCT", "DET NOUN VERB DET NOUN PUNCT"]


def made_up(count, seed):
    """Sentences in which only context tells nouns from verbs."""
    chance, sentences = random.Random(seed), []
    for _ in range(count):
        tags = chance.choice(PATTERNS).split()
        words = [chance.choice(WORDS[tag]) for tag in tags]
        sentences.append(Sentence(words, annotations=list(map(Annotation, words, tags))))
    return sentences


@pytest.fixture(scope="session")
def corpus():
    return made_up(200, seed=1)


@pytest.fixture(scope="session")
def unseen():
    return made_up(40, seed=2)


@pytest.fixture(scope="session")
def folder(corpus, tmp_path_factory):
    pytest.importorskip("nltk")
    out = tmp_path_factory.mktemp("methods") / "toy"
    train_engines(corpus, out, ["all"], precompute=False)
    return out


@pytest.fixture(scope="session")
def toy(folder):
    return hybrid_tagger.load(folder)
