"""The YAML and Python in the reference pages."""

import re
from pathlib import Path

import pytest

from hybrid_tagger import load
from hybrid_tagger.workshop.checking import check_pack
from hybrid_tagger.workshop.examples import run_examples

DOCS = Path(__file__).parents[2] / "docs"
#: What the pages' fragments refer to, beyond the Hindi pack.
ASSUMED = """
morphemes: {NEG: {gloss: not}}
paradigms:
  vala: {endings: वाला}
  number: {endings: '-'}
  noun: {tag: NOUN, endings: '-'}
"""


def blocks(page, kind):
    return re.findall(f"```{kind}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.fixture(scope="module")
def pack_of(write_pack):
    """One pack from all of a page's blocks."""

    def make(page):
        texts = blocks(page, "yaml")
        assert len(texts) >= 3
        settings = texts.pop(0) if texts[0].startswith("pack:") else "pack: {extends: hi}"
        files = {f"rules/block-{n}.yaml": text for n, text in enumerate(texts)}
        return write_pack(f"pack: {{extends: '{write_pack(settings + ASSUMED)}'}}", **files)

    return make


def test_the_rule_languages_examples_are_sound_and_pass(pack_of):
    pack = pack_of("rule-language.md")
    assert check_pack(pack) == []
    own = [each for each in run_examples(load(pack)) if "block-" in each.example.place.file]
    assert own
    assert [each.problems for each in own if each.problems] == []


def test_the_pack_files_examples_are_sound_and_add_their_words(pack_of):
    pack = pack_of("pack-files.md")
    assert [str(fault) for fault in check_pack(pack) if "block-" in fault.place.file] == []
    assert {reading.lemma for reading in load(pack).analyze("ağz")} == {"ağız"}


def test_the_python_example_explains_a_sentence(capsys):
    (code,) = blocks("rules-commands.md", "python")
    exec(code, {})
    assert "is an auxiliary of “सो”" in capsys.readouterr().out
