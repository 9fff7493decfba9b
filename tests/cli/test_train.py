import pytest
from click.testing import CliRunner

from hybrid_tagger.cli import main

CORPUS = """\
बिल्ली/naam दूध/naam पीती/kriya है/sahayak
कुत्ता/naam रोटी/naam खाता/kriya है/sahayak
गाय/naam घास/naam खाती/kriya थी/sahayak
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "corpus.txt").write_text(CORPUS * 4, "utf-8")
    return tmp_path


def run(line):
    return CliRunner().invoke(main, line.split(), input="गाय दूध पीती थी", catch_exceptions=False)


def test_a_tagset_of_the_users_own_is_learned():
    assert "48 words in 12 sentences" in run("train corpus.txt --out mine").stderr
    assert run("tag --pack mine --to slash").stdout == "गाय/naam दूध/naam पीती/kriya थी/sahayak\n"


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (CORPUS + "गाय/naam सोई\n", "", "corpus.txt:4: the word 'सोई' has no tag"),
        ("", "", "no sentences in corpus.txt"),
        (CORPUS, "--fresh", "--fresh needs --pack"),
    ],
)
def test_a_fault_leaves_no_pack(folder, text, options, message):
    (folder / "corpus.txt").write_text(text, "utf-8")
    result = run(f"train corpus.txt --out mine {options}")
    assert result.exit_code and message in result.stderr
    assert not (folder / "mine").exists()
