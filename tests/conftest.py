import os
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
