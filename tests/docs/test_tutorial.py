"""docs/tutorial.md, followed to the letter."""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner

from hybrid_tagger.cli import main

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"
BLOCK = re.compile(r"(?:\bas\s`(?P<file>\S+)`:\n\n)?```(?P<kind>\w+)\n(?P<body>.*?)```", re.DOTALL)


def lines(text):
    """Spacing and figures are left out: they change whenever the pack is retrained."""
    return [re.sub(r"\d[\d.,]*", "N", " ".join(line.split())) for line in text.splitlines()]


def test_the_tutorial_prints_what_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = 0
    for block in BLOCK.finditer(TUTORIAL.read_text("utf-8")):
        if block["file"]:
            Path(block["file"]).write_text(block["body"], "utf-8")
        for step in re.split(r"(?m)^\$ ", block["body"])[1:] if block["kind"] == "console" else ():
            command, _, shown = step.partition("\n")
            result = CliRunner().invoke(main, shlex.split(command, comments=True)[1:])
            assert result.exit_code == command.endswith("# status 1"), result.output
            printed = lines(result.output)
            assert [line for line in lines(shown) if line not in (*printed, "...")] == [], command
            commands += 1
    assert commands >= 10
