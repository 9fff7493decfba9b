import gzip
import json
import os
import subprocess
import sys
import unicodedata

import pytest
from click.testing import CliRunner

from hybrid_tagger.cli import main
from hybrid_tagger.formats.names import WRITERS

TEXT = "लड़की ने किताब पढ़ी। वह अब सो रही है।"
COMMAND = [sys.executable, "-m", "hybrid_tagger.cli"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, hindi):
    # Loading the pack anew for each command would take most of these tests' time.
    monkeypatch.setattr("hybrid_tagger.load", lambda pack, engine: hindi)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "story.txt").write_text(TEXT, "utf-8")
    return tmp_path


def tag(*args, input=None, status=0):
    result = CliRunner().invoke(main, ["tag", *args], input=input, catch_exceptions=False)
    assert result.exit_code == status, result.stderr
    return result


def columns(conllu, *numbers):
    rows = [line.split("\t") for line in conllu.splitlines() if "\t" in line]
    return [tuple(row[number] for number in numbers) for row in rows]


def test_text_a_file_and_standard_input_agree():
    conllu = tag("--text", TEXT).stdout
    assert conllu == tag("story.txt").stdout == tag(input=TEXT.encode("utf-16")).stdout
    assert columns(conllu, 1, 2, 3)[3] == ("पढ़ी", "पढ़ना", "VERB")
    assert "# sent_id = 2\n# text = वह अब सो रही है।\n" in conllu


def test_both_encodings_of_nukta_get_the_same_analysis():
    composed = unicodedata.normalize("NFD", TEXT).replace("ड\u093c", "\u095c")
    first, second = (columns(tag("--text", text).stdout, 2, 3, 4, 5) for text in (TEXT, composed))
    assert first == second


@pytest.mark.parametrize("format", sorted(set(WRITERS) - {"table"}))
def test_tagging_our_own_output_changes_nothing(format):
    expected = tag("story.txt", "--to", "word/TAG").stdout
    tag("story.txt", "--to", format, "-o", "tagged")
    assert tag("tagged", "--from", format, "--to", "word/TAG").stdout == expected


def test_the_output_follows_its_extension(folder):
    tag("story.txt", "-o", "story.jsonl.gz")
    lines = gzip.decompress((folder / "story.jsonl.gz").read_bytes()).splitlines()
    last = json.loads(lines[1])["tokens"][-2]
    assert (TEXT[last["start"] : last["end"]], last["verb_role"]) == ("है", "auxiliary")


def test_a_tagset_is_chosen_by_name():
    line = tag("--text", "यह घर है।", "--to", "word/TAG", "--tagset", "iitb").stdout
    assert "घर/NN है/VCOP" in line


def test_kept_tags_stay_and_the_rest_are_filled_in():
    arguments = ("--text", "लड़की/PROPN ने किताब पढ़ी", "--from", "word/TAG", "--to", "word/TAG")
    assert tag(*arguments, "--keep-tags").stdout.startswith("लड़की/PROPN ने/ADP किताब/NOUN")
    assert tag(*arguments).stdout.startswith("लड़की/NOUN")


def test_a_record_with_no_text_is_kept():
    lines = tag("--from", "csv", "--to", "jsonl", input="id,text\n1,\n2,घर\n").stdout.splitlines()
    assert [(r["id"], len(r["tokens"])) for r in map(json.loads, lines)] == [("1", 0), ("2", 1)]


def test_alternatives_sum_to_one():
    record = json.loads(tag("--text", "वह पर", "--to", "jsonl", "--alternatives").stdout)
    for token in record["tokens"]:
        odds = [alternative["probability"] for alternative in token["alternatives"]]
        assert sum(odds) == pytest.approx(1, abs=0.02)


def test_review_names_the_place_of_a_doubt(folder):
    (folder / "story.txt").write_text(f"{TEXT}\nवह ठिमकाल पर बैठा।", "utf-8")
    listing = tag("story.txt", "--review").stdout
    assert listing.startswith("The 2 least confident of 16 words")
    assert "story.txt:2" in listing and "[ठिमकाल]" in listing


def test_another_script_gets_one_warning():
    assert tag("--text", "This is English. So is this.").stderr.count("Warning") == 1
    assert tag("--text", "मैंने उसे email भेजा।").stderr == ""


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["missing.txt"], "missing.txt: no such file"),
        (["story.txt", "--to", "xml"], "unknown output format 'xml'"),
        (["story.txt", "--to", "ssf", "--alternatives"], "no room for alternatives"),
        (["story.txt", "--from", "conllu", "-o", "out"], "story.txt:1: CoNLL-U has 10 columns"),
        (["story.txt", "-o", "./story.txt"], "also an input"),
        ([".", "-o", "story.txt"], "also an input"),
        (["story.txt", "-o", "nowhere/out"], "nowhere/out: No such file"),
    ],
)
def test_a_fault_is_one_line_and_writes_nothing(folder, args, message):
    (line,) = tag(*args, status=1).stderr.splitlines()
    assert message in line
    assert {path.name: path.read_text("utf-8") for path in folder.iterdir()} == {"story.txt": TEXT}


def test_a_packs_file_is_never_overwritten(folder):
    (folder / "mine" / "rules").mkdir(parents=True)
    (folder / "mine" / "rules" / "pack.yaml").write_text("pack: {extends: hi}")
    assert "belongs to a pack" in tag("story.txt", "-o", "mine/rules/pack.yaml", status=1).stderr


def test_head_ends_quietly_in_an_ascii_locale():
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [*COMMAND, "tag", "--text", f"{TEXT} " * 300]
    with subprocess.Popen(command, stdout=-1, stderr=-1, env=ascii_only) as process:
        process.stdout.readline()
        assert process.stdout.readline().decode() == "# text = लड़की ने किताब पढ़ी।\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_the_output_passes_the_ud_validator(folder):
    pytest.importorskip("udtools")
    from udtools.validator import Validator

    tag("--text", f"{TEXT}“कौन है?” डॉ. लता ने 10:30 बजे पूछा।", "-o", "out.conllu")
    # With no trees the validator stops early, so each word is hung on the first.
    rows = [line.split("\t") for line in (folder / "out.conllu").read_text("utf-8").split("\n")]
    for row in filter(lambda row: len(row) == 10, rows):
        row[6:8] = ("0", "root") if row[0] == "1" else ("1", "dep")
    (folder / "trees.conllu").write_text("\n".join(map("\t".join, rows)), "utf-8")
    for file, level in (("out.conllu", 1), ("trees.conllu", 2)):
        assert Validator(lang="hi", level=level).validate_files([file]).passed()
