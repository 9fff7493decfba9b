import gzip
import os

import pytest

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.text import files
from hybrid_tagger.text.files import atomic_write, read_blocks, read_text, split_lines

TEXT = "पहली पंक्ति\nदूसरी\n"


@pytest.mark.parametrize(
    ("name", "content", "encoding"),
    [
        ("a.txt", TEXT.encode("utf-8-sig"), None),
        ("a.txt", TEXT.encode("utf-8-sig"), "utf-8"),
        ("a.txt", TEXT.replace("\n", "\r\n").encode("utf-16"), None),
        ("a.txt", TEXT.replace("\n", "\r").encode(), None),
        ("a.txt", TEXT.encode("utf-16-be"), "utf-16-be"),
        ("a.txt", TEXT.encode("utf-32"), "utf-32"),
        ("a.txt.gz", gzip.compress(TEXT.encode()), None),
    ],
)
def test_a_file_as_saved_reads_as_a_clean_one(tmp_path, monkeypatch, name, content, encoding):
    monkeypatch.setattr(files, "BLOCK", 5)
    (tmp_path / name).write_bytes(content)
    assert read_text(tmp_path / name, encoding) == TEXT
    assert list(split_lines(read_blocks(tmp_path / name, encoding), name)) == TEXT.splitlines()


@pytest.mark.parametrize(
    ("name", "content", "encoding", "message"),
    [
        ("a.txt", TEXT.encode() + b"caf\xe9\n", None, r"a.txt:3: not valid UTF-8.*--encoding"),
        ("a.txt", TEXT.encode("utf-16-le"), None, r"a.txt:1: NUL.*--encoding"),
        ("a.txt", b"a", "klingon", "unknown encoding 'klingon'"),
        ("a.gz", gzip.compress(TEXT.encode())[:-9], None, "a.gz: damaged gzip"),
    ],
)
def test_a_fault_names_its_place(tmp_path, name, content, encoding, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(TaggerError, match=message):
        read_text(tmp_path / name, encoding)


def test_an_endless_line_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_LINE", 100)
    (tmp_path / "a").write_text("one\n" + "x" * 101)
    with pytest.raises(TaggerError, match="a:2: this line has more than 100"):
        list(split_lines(read_blocks(tmp_path / "a"), "a"))


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, failure):
    (path := tmp_path / "out").write_text("old")
    with pytest.raises(type(failure)), atomic_write(path) as file:
        file.write(b"new")
        raise failure
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("out", "old")]


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_write_keeps_the_link_and_the_mode(tmp_path):
    (path := tmp_path / "private").touch(0o600)
    (link := tmp_path / "link").symlink_to(path)
    with atomic_write(link) as file:
        file.write(b"new")
    assert link.is_symlink()
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)
