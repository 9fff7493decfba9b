import subprocess
import sys

import pytest
from click.testing import CliRunner

from hybrid_tagger.cli import COMMANDS, main


def test_help_imports_nothing_heavy():
    script = "import sys, hybrid_tagger.cli as c; c.main(['-h'], standalone_mode=False)"
    script += "; print(*sys.modules)"
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert {b"numpy", b"yaml", b"rich", b"regex"}.isdisjoint(output.split())


@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_help_has_an_example(name):
    assert f"  hybrid-tagger {name}" in CliRunner().invoke(main, [name, "--help"]).stdout


def test_a_mistyped_command_gets_a_suggestion():
    assert "did you mean 'analyze'" in CliRunner().invoke(main, ["analyse"]).stderr
