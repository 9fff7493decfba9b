import json

import pytest
from click.testing import CliRunner

from hybrid_tagger.cli import main
from hybrid_tagger.reports import catalogue

GOLD = "राम/PROPN गाता/VERB है/AUX\nवह/PRON घर/VERB गया/VERB\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, hindi):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("hybrid_tagger.load", lambda pack, engine=None: hindi)
    (tmp_path / "gold.txt").write_text(GOLD, "utf-8")
    return tmp_path


def run(line, stdin=None):
    return CliRunner().invoke(main, line.split(), input=stdin)


def test_eval_prints_tables_or_json():
    assert "83.33" in run("eval gold.txt").stdout
    figures = json.loads(run("eval gold.txt --json").stdout)
    assert (figures["words"], figures["upos"]["right"]) == (6, 5)


def test_eval_warns_of_tags_that_the_pack_lacks():
    result = run("eval - --json", "राम/NNP गाता/VFM है/VAUX\n")
    assert "'VFM'" in result.stderr
    assert json.loads(result.stdout)["xpos"]["right"] == 2


@pytest.mark.parametrize(
    ("source", "stdin", "is_gold"),
    [
        ("gold.txt", None, True),
        ("", GOLD, True),
        ("", "राम गाता है।\nवह घर गया।\n", False),
        ("--text राम", None, False),
    ],
)
def test_compare_tells_gold_from_text(source, stdin, is_gold):
    figures = json.loads(run(f"compare --json {source}", stdin).stdout)
    assert figures["engines"] == ["rules", "hmm", "hybrid"]
    assert ("scores" in figures) == is_gold


@pytest.mark.parametrize(
    "text", [GOLD + "एक/NUM दो तीन/NUM\n", "राम\tnaam\nगाता\tkriya\n", "राम/n घर/n गया/v है\n"]
)
def test_compare_does_not_take_faulty_gold_for_text(text):
    result = run("compare", text)
    assert (result.exit_code, result.stdout) == (1, "")


def test_compare_writes_a_page_but_never_over_its_input(folder):
    assert run("compare gold.txt --html page.html").exit_code == 0
    assert "Confusion matrix" in (folder / "page.html").read_text("utf-8")
    assert "also an input" in run("compare gold.txt --html gold.txt").stderr
    assert (folder / "gold.txt").read_text("utf-8") == GOLD


def test_compare_cross_validates_a_corpus_with_its_own_tagset():
    corpus = "a/art cat/thing sings/act\na/art dog/thing runs/act\n" * 4
    result = run("compare --from word/TAG --engines rules,hmm,crf --folds 2 --json", corpus)
    scores = json.loads(result.stdout)["scores"]
    assert [scores[name]["xpos"]["right"] for name in ("rules", "hmm", "crf")] == [24] * 3


def test_packs_lists_data_licence_and_recorded_accuracy(folder, monkeypatch):
    monkeypatch.setattr(catalogue, "accuracy_file", lambda pack: folder / f"{pack}.json")
    (folder / "hi.json").write_text('{"split": "dev", "words": 1200, "upos": {"percent": 12.34}}')
    row = next(line for line in run("packs").stdout.splitlines() if line.startswith("hi "))
    assert " ".join(row.split()) == "hi Hindi CC BY-NC-SA 4.0 12.3 - - 1,200 dev words"
    packs = {each["pack"]: each for each in json.loads(run("packs --json").stdout)}
    assert "HDTB" in packs["hi"]["data"]
    assert packs["en"]["accuracy"] is None


@pytest.mark.parametrize("command", ["eval -", "rules stats -", "rules diff hi hi"])
def test_gold_in_a_foreign_tagset_gets_advice_that_fits_any_command(command):
    result = run(command, "राम/naam घर/naam गया/kriya\n")
    assert "`train` a pack on them. `eval` and `compare` can" in result.stderr


def test_compare_bounds_its_list_with_show_as_other_commands_do():
    assert (
        "See --show" in run("compare --engines hybrid,frequent --show 0", "राम अच्छा गाता है").stdout
    )
