"""The README's examples, the Python page's, and the links between pages."""

import doctest
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from hybrid_tagger.cli import main

TOP = Path(__file__).parents[2]
PAGES = [TOP / "README.md", *sorted(TOP.glob("docs/*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_examples_print_what_they_show(page):
    failed, tried = doctest.testfile(str(TOP / page), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


def test_the_first_command_prints_what_the_readme_shows():
    readme = PAGES[0].read_text("utf-8")
    text, shown = re.search(r'--text "(.*?)".*?```text\n(.*?)```', readme, re.DOTALL).groups()
    printed = CliRunner().invoke(main, ["tag", "--text", text, "--to", "table"]).stdout
    assert printed.split() == shown.split()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
