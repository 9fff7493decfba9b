import pytest

from hybrid_tagger.formats import read_corpus


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Save some text or bytes under a name, and read it as a corpus."""
    folder = tmp_path_factory.mktemp("corpora")

    def read(content, name="corpus.txt", format=None, **options):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_corpus(folder / name, format, **options))

    return read
