import pytest
import yaml

from hybrid_tagger.learning.splits import learn_splits
from hybrid_tagger.pack.sections import FILE
from hybrid_tagger.pack.yaml_nodes import parse_yaml
from hybrid_tagger.text.sentence import Multiword, Sentence
from hybrid_tagger.text.splitting import Splitter


def corpus(text):
    """A sentence for each written word, given as `word` or `surface=part+part`."""
    for item in text.split():
        surface, _, parts = item.partition("=")
        words = (parts or surface).split("+")
        yield Sentence(words, multiwords=[Multiword(0, len(words), surface)] if parts else ())


def learned(text):
    """The splitter that results once the rules have been written as YAML and read again."""
    dumped = yaml.safe_dump({"splits": learn_splits(corpus(text), str.lower)})
    faults = []
    rules = FILE.read(parse_yaml(dumped, "splits.yaml"), faults)["splits"]
    assert not faults
    known = {word for sentence in corpus(text) for word in sentence.words}
    return Splitter(rules, str.lower, known.__contains__)


ENGLISH = "don't=do+n't Isn't=Is+n't cannot=can+not"
TURKISH = "evdeki=evde+ki yoldaki=yolda+ki eldeki=elde+ki ordaki=orda+ki köydeki=köyde+ki"
TURKISH += " sondaki=sonda+ki eski iki tilki bitki etki yetki"
TAMIL = "அரசும்=அரச்+உம் அவனும்=அவன்+உம் பாலுமாக=பால்+உம்+ஆக கடனாக=கடன்+ஆக"
ARABIC = "وكتب=و+كتب وقرأ=و+قرأ"


@pytest.mark.parametrize(
    ("text", "word", "parts"),
    [
        (ENGLISH, "hadn't", "had n't"),
        (ENGLISH, "cannot", "can not"),
        (ENGLISH, "knot", "knot"),
        (TURKISH, "okuldaki", "okulda ki"),
        (TURKISH, "belki", "belki"),
        (TAMIL, "மகனுமாக", "மகன் உம் ஆக"),
        (ARABIC, "وذهب", "و ذهب"),
    ],
)
def test_learned_rules_split_new_words(text, word, parts):
    assert learned(text).parts(word) == tuple(parts.split())


def test_a_corpus_without_multiword_tokens_gives_no_rules():
    assert learn_splits(corpus("a b c"), str.lower) == []


def test_parts_without_letters_are_not_learned():
    assert learn_splits(corpus("onluk=_+onluk beşlik=_+beşlik"), str.lower) == []
