import os
import textwrap
from pathlib import Path

import pytest
from hypothesis import settings

import hybrid_tagger

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of public corpora, for the tests that measure on them."""
    if "HYBRID_TAGGER_DATA" not in os.environ:
        pytest.skip("HYBRID_TAGGER_DATA is not set")
    return Path(os.environ["HYBRID_TAGGER_DATA"])


@pytest.fixture(scope="session")
def hindi():
    return hybrid_tagger.load("hi")


@pytest.fixture(scope="session")
def write_pack(tmp_path_factory):
    """Make a pack from the text of its pack.yaml, and any other files by their paths."""

    def write(text, **files):
        folder = tmp_path_factory.mktemp("pack")
        for name, content in {"rules/pack.yaml": text, **files}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(textwrap.dedent(content), encoding="utf-8")
        return folder

    return write
