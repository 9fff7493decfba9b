import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from hybrid_tagger import TaggerError
from hybrid_tagger.cli import main

nltk = pytest.importorskip("nltk")

from hybrid_tagger.parsing.grammar import read_grammar, written  # noqa: E402
from hybrid_tagger.parsing.parser import Parser  # noqa: E402

GUNMAN = (
    "S → NP VP 1.0; NP → DT NN 0.5 | NNS 0.3 | NP PP 0.2; PP → P NP 1.0; VP → VP PP 0.6 | VBD NP "
    "0.4; DT → the 1.0; NN → gunman 0.5 | building 0.5; VBD → sprayed 1.0; NNS → bullets 1.0; "
    "P → with 1.0."
)
SENTENCE = "the gunman sprayed the building with bullets"


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    def write(text):
        path = tmp_path_factory.getbasetemp() / "grammar.txt"
        path.write_text(text, encoding="utf-8")
        return str(path)

    return write


def parse(grammar, text, *options):
    return CliRunner().invoke(main, ["parse", "--grammar", grammar, "--text", text, *options])


def test_the_prepositional_phrase_attaches_in_two_ways(file):
    verb, noun = Parser(read_grammar(file(GUNMAN))).parse(SENTENCE.split())
    assert (verb.prob(), noun.prob()) == pytest.approx((0.0045, 0.0015))
    assert [[child.label() for child in tree[1]] for tree in (verb, noun)] == [
        ["VP", "PP"],
        ["VBD", "NP"],
    ]


def test_the_command_takes_a_sentence_as_people_write_it(file):
    lines = parse(file(GUNMAN), f"{SENTENCE.capitalize()}.").stdout.splitlines()
    assert [line for line in lines if line.startswith("# p")] == ["# p = 0.0045", "# p = 0.0015"]
    assert "  (NP (DT The) (NN gunman))" in lines


def test_a_sentence_with_no_tree_is_named_and_the_others_are_parsed(file):
    result = parse(file(GUNMAN), f"The gunmen. The gunman. T{SENTENCE[1:]}.", "--json")
    assert [len(json.loads(line)["trees"]) for line in result.stdout.splitlines()] == [0, 0, 2]
    assert "did you mean 'gunman'" in result.stderr
    assert "no tree for: The gunman." in result.stderr
    assert result.exit_code == 1


def test_tags_stand_in_for_words(file):
    grammar = file("S -> NP NP VERB\nNP -> PROPN ने | NN\nNN -> किताब")
    (tree,) = json.loads(parse(grammar, "राम ने चिट्ठी लिखी।", "--tags", "--json").stdout)["trees"]
    assert tree["tree"] == "(S (NP (PROPN राम) ने) (NP (NN चिट्ठी)) (VERB लिखी))"
    assert tree["probability"] == 0.25


def test_a_grammar_is_estimated_by_counting_and_reads_back(file):
    trees = "( (S (N dogs)\n (V bark)) )\n(S (N cats) (V chase) (N dogs))\n(S (N dogs) (V nap))"
    text = written(read_grammar(file(trees)))
    assert "S -> N V [0.666667]\n" in text
    assert 'N -> "dogs" [0.75]\n' in text
    assert written(read_grammar(file(text))) == text


def test_punctuation_tags_read_back(file):
    trees = """(S (`` ``) (# #) (: ;) ('' '') (PRP$ 's) (CD 5) (SYM |) (X ") (-LRB- [) (. .))"""
    grammar = read_grammar(file(trees))
    assert set(read_grammar(file(written(grammar))).productions()) == set(grammar.productions())


def test_rules_may_continue_have_comments_and_go_in_circles(file):
    grammar = file("# A circle.\nS -> T [0.5]  # to T\n  | 'S' [0.5]\nT->S\n")
    trees = Parser(read_grammar(grammar)).parse(["S"], best=3)
    assert [tree.prob() for tree in trees] == pytest.approx([0.5, 0.25, 0.125])


def test_a_long_sentence_does_not_list_all_its_trees(file):
    words = SENTENCE.split() + ["with", "bullets"] * 19
    best = Parser(read_grammar(file(GUNMAN))).parse(words, best=1)
    assert [tree.prob() for tree in best] == pytest.approx([0.0045 * 0.18**19])
    with pytest.raises(TaggerError, match="at most 100 words"):
        Parser(read_grammar(file(GUNMAN))).parse(words * 3)


def test_a_tree_too_deep_to_print_is_refused(file):
    grammar = read_grammar(file("\n".join(f"A{n} -> A{n + 1}" for n in range(300))))
    with pytest.raises(TaggerError, match="over 250 deep"):
        Parser(grammar).parse(["A300"])


@given(st.lists(st.sampled_from("ab"), min_size=1, max_size=5), st.integers(1, 12))
def test_the_ranking_is_that_of_listing_all_trees(file, words, best):
    text = "S -> S S [0.3] | A S 'b' [0.1] | A [0.35] | 'b' [0.25]\nA -> 'a' [0.9] | S A [0.1]"
    listed = nltk.InsideChartParser(nltk.PCFG.fromstring(text)).parse(words)
    found = Parser(read_grammar(file(text))).parse(words, best)
    assert [t.prob() for t in found] == pytest.approx([t.prob() for t in listed][:best])
    assert all(tree.leaves() == words for tree in found)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no rules or trees"),
        ("S -> A\nA = a", ":2: expected a rule"),
        ("S -> A\nA -> a 0.5 | b 0.3", ":2: the probabilities for A add up to 0.8"),
        ("S -> a 1.0 | b", "a probability, or none"),
        ("S -> a | a", "already given"),
        ("S -> a [half]", "is no probability"),
        ("S -> a 0,5 | b 0,5", "decimal point"),
        ("S -> A A -> a", "between two rules"),
        ("S -> a | | b", "needs a symbol"),
        ("| a", "continues no rule"),
        ("(S (N dogs))\n(S (N dogs)", ":2: this tree is never closed"),
        ("(S (N))", "needs a label"),
        ("(S " * 200, "over 100 deep"),
    ],
)
def test_a_faulty_grammar_is_refused_with_its_line(file, text, message):
    with pytest.raises(TaggerError, match=message):
        read_grammar(file(text))
