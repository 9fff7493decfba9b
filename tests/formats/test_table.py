from rich.cells import cell_len

from hybrid_tagger.formats import format_sentences
from hybrid_tagger.formats.output import Style
from hybrid_tagger.formats.review import review_list
from hybrid_tagger.formats.table import TableWriter, aligned
from hybrid_tagger.text.sentence import Annotation, Sentence


def sentence(words, confidences=()):
    marks = [Annotation(word, "NOUN") for word in words]
    return Sentence(words, annotations=marks, confidences=confidences)


def test_columns_line_up_in_devanagari():
    rows = format_sentences([sentence(["स्त्रियाँ", "घर", "हूँ", "cat"])], "table").split("\n")[2:6]
    assert len({cell_len(row.partition("NOUN")[0]) for row in rows}) == 1


def test_a_terminal_is_told_each_column():
    assert aligned([["किला", "x"], ["fort", "y"]], on_terminal=True).replace(" ", "") == (
        "किला\x1b[7Gx\nforty\n"
    )


def test_text_cannot_steer_the_terminal():
    shown = format_sentences([sentence(["\x1b[2J", "[bold]"])], "table")
    assert "\x1b" not in shown and "[bold]" in shown


def test_review_lists_the_least_confident_tenth_in_context():
    words = [f"w{number}" for number in range(20)]
    confidences = [0.9] * 20
    confidences[3], confidences[12] = 0.6, 0.4
    summary, _, first, second = review_list([sentence(words, confidences)], Style()).splitlines()
    assert summary == "The 2 least confident of 20 words"
    assert first.endswith("w7 w8 w9 w10 w11 [w12] w13 w14 w15 w16 w17") and "0.40" in first
    assert "[w3]" in second


def test_a_narrow_terminal_gets_only_the_features_values(monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    mark = Annotation("cat", "NOUN", "", "Number=Plur|Poss=Yes")
    writer = TableWriter(on_terminal=True)
    assert "NOUN  Plur Poss\n" in writer.sentence(Sentence(["cats"], annotations=[mark]), "1")
