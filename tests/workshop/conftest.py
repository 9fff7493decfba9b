from pathlib import Path

import pytest
from click.testing import CliRunner

from hybrid_tagger.cli import main

TOY = Path(__file__).parents[1] / "rules" / "toy"


@pytest.fixture(scope="session")
def toy(write_pack):
    """Make a pack that extends the toy one with some YAML, and give its folder."""
    return lambda text="", **files: write_pack(
        f"pack: {{extends: '{TOY}'}}", **{"rules/own.yaml": text, **files}
    )


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a command in an empty folder, check its status, and give all that it printed."""
    monkeypatch.chdir(tmp_path)

    def invoke(*words, status=0, input=None):
        result = CliRunner().invoke(main, list(map(str, words)), input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return invoke


@pytest.fixture
def gold(tmp_path):
    """Write sentences of word/UPOS or word/UPOS/Features as a CoNLL-U file."""

    def write(*sentences):
        lines = []
        for sentence in sentences:
            for number, written in enumerate(sentence.split(), 1):
                word, tag, feats, *_ = *written.split("/"), "_"
                lines.append("\t".join([str(number), word, "_", tag, "_", feats, *"____"]))
            lines.append("")
        (tmp_path / "gold.conllu").write_text("\n".join([*lines, ""]), encoding="utf-8")
        return tmp_path / "gold.conllu"

    return write
