import os
import random

import pytest

import hybrid_tagger
from hybrid_tagger import Sentence, TaggerError, train
from hybrid_tagger.text.sentence import Annotation

STEMS = [
    a + b + c for a in ("ba", "ki", "mo", "tu", "se") for b in "lnrd" for c in ("ap", "ot", "ik")
]
NOUNS, VERBS = STEMS[::2], STEMS[1::2]


def made_up(size, seed=0):
    """A language in which `su` is a determiner before a noun, and a particle after a verb."""
    pick = random.Random(seed)
    for _ in range(size):
        noun, verb, plural = pick.choice(NOUNS), pick.choice(VERBS), pick.random() < 0.5
        if pick.random() < 0.1:
            noun, verb = ("".join(pick.sample("bdgkmnpaeiou", 5)) for _ in "nv")
        # The first noun is never seen in the plural.
        plural &= noun != NOUNS[0]
        number = "Number=Plur" if plural else "Number=Sing"
        words = [("su", Annotation("su", "DET", "D"))] * (pick.random() < 0.5)
        words.append((noun + "ler" * plural, Annotation(noun, "NOUN", "N", number)))
        words.append((verb + "di", Annotation(verb + "mak", "VERB", "V", "Tense=Past")))
        words += [("su", Annotation("su", "PART", "P"))] * (pick.random() < 0.5)
        yield Sentence([word for word, _ in words], annotations=[each for _, each in words])


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def annotated(folder, text):
    return hybrid_tagger.load(folder)(text)[0]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    train(made_up(300), folder := tmp_path_factory.mktemp("trained") / "toy")
    return folder


@pytest.mark.parametrize("engine", ["hybrid", "hybrid-hmm", "trees", "hmm", "crf"])
def test_each_engine_learns_from_context(trained, engine):
    gold = list(made_up(50, seed=1))
    tagged = hybrid_tagger.load(trained, engine).tag_sents(each.words for each in gold)
    assert tagged == [[(token.text, token.upos) for token in each] for each in gold]


def test_a_root_seen_in_one_form_is_known_in_all(trained):
    tagger = hybrid_tagger.load(trained)
    assert tagger.is_known(NOUNS[0] + "ler")
    reading = tagger.analyze(NOUNS[0] + "ler")[0]
    assert (reading.lemma, reading.feats) == (NOUNS[0], {"Number": "Plur"})


def test_unknown_words_get_tag_and_lemma_from_their_ending(trained):
    found = [(token.lemma, token.upos) for token in annotated(trained, "zuzuvler gogovdi")]
    assert found == [("zuzuv", "NOUN"), ("gogovmak", "VERB")]


def test_the_same_corpus_gives_the_same_bytes(trained, tmp_path):
    train(made_up(300), tmp_path / "toy")
    assert files(tmp_path / "toy") == files(trained)


def test_the_trees_file_is_what_runs(tmp_path):
    train(made_up(300), tmp_path, precompute=False)
    trees = "trees: {scheme: [DET+D, PART+P], branches: {select: PART+P}}"
    (tmp_path / "rules/learned/trees.yaml").write_text(trees)
    token = annotated(tmp_path, f"su {NOUNS[1]}")[0]
    assert (token.upos, token.decided_by) == ("PART", "tree:DET+D-PART+P")


def test_retraining_keeps_and_uses_hand_written_files(tmp_path):
    train(made_up(50), tmp_path, precompute=False)
    (own := tmp_path / "lexicons/mine.yaml").write_text("words: {lemmas: hop, tag: PART}")
    train(made_up(100), tmp_path, precompute=False)
    assert own.read_text() == "words: {lemmas: hop, tag: PART}"
    assert annotated(tmp_path, "hop")[0].upos == "PART"


def test_an_interrupted_install_leaves_the_old_pack(tmp_path, monkeypatch):
    train(made_up(50), tmp_path, precompute=False)
    before, rename, calls = files(tmp_path), os.rename, []

    def interrupted(old, new):
        calls.append(old)
        if len(calls) == 4:
            raise KeyboardInterrupt
        rename(old, new)

    monkeypatch.setattr(os, "rename", interrupted)
    with pytest.raises(KeyboardInterrupt):
        train(made_up(100), tmp_path, precompute=False)
    assert files(tmp_path) == before


def test_adapting_learns_new_words_and_tags_and_keeps_the_old(trained, tmp_path):
    fixed = [Annotation(upos="INTJ", xpos="I"), Annotation(upos="NOUN"), Annotation(xpos="V")]
    sentence = Sentence(["hey", NOUNS[2], VERBS[2] + "di"], annotations=fixed)
    train([sentence] * 5, tmp_path / "mine", base=trained, precompute=False)
    tagged = annotated(tmp_path / "mine", f"hey {NOUNS[5]}ler {VERBS[7]}di su")
    assert [token.xpos for token in tagged] == list("INVP")


@pytest.mark.parametrize("keep", [("upos",), ("xpos",), ("upos", "lemma")])
def test_a_corpus_may_lack_columns(tmp_path, keep):
    sentences = list(made_up(100))
    for each in sentences:
        each.annotations = [
            Annotation(**{n: getattr(a, n) for n in keep}) for a in each.annotations
        ]
    train(sentences, tmp_path, precompute=False)
    expected = ["DET", "NOUN"] if "upos" in keep else ["D", "N"]
    assert [tag for _, tag in hybrid_tagger.load(tmp_path).tag(["su", NOUNS[3]])] == expected


def test_awkward_words_and_tags_survive_the_learned_files(tmp_path):
    words = ["#", '"', "a b", "$x", "İı", "=1", "null"]
    tags = ["#", "''", "A+B", "$", "no", ":", "-LRB-"]
    train([Sentence(words, annotations=[Annotation(xpos=tag) for tag in tags])], tmp_path)
    assert hybrid_tagger.load(tmp_path, "rules").tag(words) == list(zip(words, tags, strict=True))


def test_a_word_with_no_tag_is_refused_and_nothing_is_written(tmp_path):
    with pytest.raises(TaggerError, match="'b' has no tag"):
        train(
            [Sentence(["a", "b"], annotations=[Annotation(upos="X"), Annotation()])], tmp_path / "x"
        )
    assert not list(tmp_path.iterdir())
