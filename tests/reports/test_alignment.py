import io
from itertools import islice, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hybrid_tagger
from hybrid_tagger.formats import format_sentences
from hybrid_tagger.reports.alignment import align, raw_text
from hybrid_tagger.reports.evaluation import evaluate
from hybrid_tagger.text.sentence import Multiword, Sentence

TEXT = "abbaabab"


def by_ud(gold, own):
    """The UD scorer's counts. It needs trees, so every word is hung on the first."""
    scorer = pytest.importorskip("udtools.udeval")

    def read(sentences):
        rows = [line.split("\t") for line in format_sentences(sentences).split("\n")]
        for row in filter(lambda row: row[0].isdigit(), rows):
            row[6:9] = ["0", "root", "_"] if row[0] == "1" else ["1", "dep", "_"]
        return scorer.load_conllu(io.StringIO("\n".join(map("\t".join, rows))), "", {})

    scores = scorer.evaluate(read(gold), read(own))
    return {name: (s.correct, s.gold_total, s.system_total) for name, s in scores.items()}


def counts(score):
    return score.right, score.total, score.precision.total


@st.composite
def analyses(draw):
    """The text, cut anywhere into sentences and tokens, some of which are several words."""
    sentences = []
    for start, end in pairwise(sorted({0, len(TEXT), *draw(st.sets(st.integers(0, len(TEXT))))})):
        if not sentences or draw(st.integers(0, 3)) == 0:
            sentences.append(Sentence([], "", start, []))
        last, token = sentences[-1], TEXT[start:end]
        parts = draw(st.none() | st.lists(st.sampled_from(["a", "B", "b"]), min_size=2, max_size=3))
        if parts:
            last.multiwords.append(Multiword(len(last), len(last) + len(parts), token))
        last.words += parts or [token]
        last.written += token
    return sentences


@settings(max_examples=150)
@given(analyses(), analyses())
def test_any_two_analyses_align_as_in_the_ud_scorer(gold, own):
    expected = by_ud(gold, own)
    found = list(map(counts, align(gold, own)[1:]))
    assert found == [expected[name] for name in ("Sentences", "Tokens", "Words")]


def test_only_a_marked_paragraph_starts_a_new_line(tmp_path):
    words = (f"1\t{word}\t_\tX\t_\t_\t_\t_\t_\t_\n\n" for word in "abc")
    (tmp_path / "g.conllu").write_text("{}{}# newpar\n{}".format(*words))
    text, placed = raw_text(list(hybrid_tagger.read_corpus(tmp_path / "g.conllu")))
    assert (text, [sentence.offset for sentence in placed]) == ("a b\n\nc", [0, 2, 5])


@pytest.mark.parametrize("language", ["hi", "mr", "en"])
def test_raw_text_scores_agree_with_the_ud_scorer(data, language):
    tagger = hybrid_tagger.load(language)
    gold = list(islice(hybrid_tagger.read_corpus(data / language / "dev.conllu"), 200))
    expected = by_ud(gold, tagger(raw_text(gold)[0]))
    found = evaluate(tagger, gold, raw=True).ud
    assert {name: counts(found[name]) for name in found} == {name: expected[name] for name in found}
