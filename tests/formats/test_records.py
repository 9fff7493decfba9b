"""CSV and JSON Lines: a column of text in, and spreadsheets out."""

import csv
import io
import json

import pytest

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.formats import format_sentences, to_dataframe
from hybrid_tagger.text.sentence import Alternative, Annotation, Decider, Sentence


def records(sentences):
    return [json.loads(line) for line in format_sentences(sentences, "jsonl").splitlines()]


def rows(sentences, format="csv"):
    text = format_sentences(sentences, format)
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:]), delimiter="," if format == "csv" else "\t"))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", 'id,body\n07,"आओ, बैठो।\nचलो।"\n8,\n'),
        ("a.csv", 'Posts of May\n\nid; Body \n07;"आओ, बैठो।\nचलो।"\n;\n8\n'),
        ("a.csv", 'sep=;\nid;body;\n07;"आओ, बैठो। चलो।";\n8;;\n'),
        ("a.tsv", "id\tbody\n07\tआओ, बैठो। चलो।\n8\t\n"),
        ("a.jsonl", '{"id": "07", "body": "आओ, बैठो। चलो।"}\n{"id": "8", "body": null}\n'),
    ],
)
def test_a_text_column_is_read_and_every_record_kept(read, name, text):
    sentences = read(text, name, column="body")
    expected = [("07", "आओ, बैठो।"), ("07", "चलो।"), ("8", "")]
    assert [(record["id"], record["text"]) for record in records(sentences)] == expected
    assert [row["id"] for row in rows(sentences)] == ["07"] * 6 + ["8"]
    assert format_sentences(sentences).count("# id = 07\n") == 2


def test_a_quote_in_unquoted_tsv_is_text(read):
    assert read('text\n"चलो" वह बोला\n', "a.tsv")[0].text == '"चलो" वह बोला'


def test_fields_that_clash_or_come_late_are_kept(read):
    sentences = read('{"text": "घर", "start": 9}\n{"text": "गली", "late": [1]}', "a.jsonl")
    assert records(sentences)[0]["input_start"] == 9
    first, second = rows(sentences)
    assert (first["input_start"], second["other_fields"]) == ("9", '{"late": [1]}')


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,text\n1,आओ, बैठो\n", ":2: this row has 3 cells"),
        ('id,text\n1,चलो\n2,"आओ\n3,बैठो\n', ":3: broken quotes"),
        ("id,txt\n1,आओ\n", ":1: unknown column 'text'; did you mean 'txt'"),
    ],
)
def test_an_ambiguous_row_is_refused(read, text, message):
    with pytest.raises(TaggerError, match=message):
        read(text, "a.csv")


@pytest.mark.parametrize("format", ["csv", "tsv"])
def test_a_spreadsheet_neither_runs_nor_rewrites_a_word(format):
    words = ["=1+1", "@SUM", "-", "+91", "007", "15-08-2021", "42", "घर"]
    written = rows([Sentence(words, annotations=list(map(Annotation, words)))], format)
    expected = [f"'{word}" for word in words[:-2]] + words[-2:]
    assert [row["word"] for row in written] == [row["lemma"] for row in written] == expected


def test_a_kept_field_is_no_formula_either(read):
    (row,) = rows(read('{"text": "घर", "=name": "=A1", "degrees": "-5"}', "a.jsonl"))
    assert (row["'=name"], row["degrees"]) == ("'=A1", "-5")


DOUBTFUL = Sentence(
    ["वह"],
    annotations=[Annotation("वह", "PRON", "PRP")],
    confidences=[0.75],
    deciders=[Decider("tree", "DET-PRON")],
    alternatives=[[Alternative("PRON", "PRP", 0.75), Alternative("DET", "DEM", 0.25)]],
)


@pytest.mark.parametrize("format", ["conllu", "csv", "table"])
def test_alternatives_are_written(format):
    assert "PRON+PRP:0.75,DET+DEM:0.25" in format_sentences([DOUBTFUL], format)


def test_json_lines_keep_alternatives_and_reasons(read):
    (again,) = read(format_sentences([DOUBTFUL], "jsonl"), "a.jsonl")
    assert again.alternatives == DOUBTFUL.alternatives
    assert (again[0].confidence, again[0].decided_by) == (0.75, "tree:DET-PRON")


def test_a_data_frame_has_a_row_for_each_word(read):
    pytest.importorskip("pandas")
    frame = to_dataframe([DOUBTFUL, *read('{"text": "=1 घर", "page": 3}', "a.jsonl")])
    assert list(frame.word) == ["वह", "=", "1", "घर"]
    assert list(frame.sent_id) == ["1", "2", "2", "2"]
    assert (frame.confidence[0], frame.page[3], frame.start[3]) == (0.75, 3, 3)
