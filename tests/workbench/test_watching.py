import pytest

from hybrid_tagger.workbench import watching
from hybrid_tagger.workbench.watching import WatchedPack

TAGS = "tags: {NOUN: '', VERB: ''}\n"


def write(folder, name, text):
    (folder / "rules").mkdir(parents=True, exist_ok=True)
    (folder / "rules" / name).write_text(text)


def tag(tagger):
    return tagger.tag(["fish"])[0][1]


@pytest.fixture
def watched(tmp_path):
    write(tmp_path / "base", "pack.yaml", TAGS + "words: [{tag: NOUN, lemmas: fish}]")
    write(tmp_path / "own", "pack.yaml", "pack: {extends: ../base}")
    return WatchedPack(tmp_path / "own")


def test_nothing_is_read_again_without_a_save(watched, tmp_path):
    tagger = watched.tagger
    write(tmp_path / "own", ".pack.yaml.swp", "x")
    watched.refresh()
    assert (watched.tagger, watched.version) == (tagger, 0)


@pytest.mark.parametrize("layer", ["own", "base"])
def test_a_new_file_applies_and_so_does_its_removal(watched, tmp_path, layer):
    write(tmp_path / layer, "new.yaml", "rules: [{id: verb, tag: VERB}]")
    watched.refresh()
    assert (tag(watched.previous), tag(watched.tagger)) == ("NOUN", "VERB")
    (tmp_path / layer / "rules" / "new.yaml").unlink()
    watched.refresh()
    assert (tag(watched.tagger), watched.version) == ("NOUN", 2)


def test_a_broken_save_keeps_the_last_good_pack_until_it_is_mended(watched, tmp_path):
    write(tmp_path / "own", "new.yaml", "rules:\n  - {id: verb, tag: VREB}")
    watched.refresh()
    assert (tag(watched.tagger), watched.error.place.line) == ("NOUN", 2)
    write(tmp_path / "own", "new.yaml", "rules: [{id: verb, tag: VERB}]")
    watched.refresh()
    assert (tag(watched.tagger), watched.error) == ("VERB", None)


def test_a_fault_in_a_newly_extended_pack_is_watched_too(watched, tmp_path):
    write(tmp_path / "other", "pack.yaml", TAGS + "words: [")
    write(tmp_path / "own", "pack.yaml", "pack: {extends: ../other}")
    watched.refresh()
    assert "other" in watched.error.place.file
    write(tmp_path / "other", "pack.yaml", TAGS + "words: [{tag: VERB, lemmas: fish}]")
    watched.refresh()
    assert tag(watched.tagger) == "VERB"


def test_a_file_that_was_half_saved_is_not_taken(watched, tmp_path, monkeypatch):
    load = watching.load

    def load_while_saving(*arguments):
        tagger = load(*arguments)
        write(tmp_path / "own", "new.yaml", "rules: [{id: verb, tag: VERB}]")
        return tagger

    write(tmp_path / "own", "new.yaml", "")
    with monkeypatch.context() as patch:
        patch.setattr(watching, "load", load_while_saving)
        watched.refresh()
    watched.refresh()
    assert (tag(watched.tagger), watched.version) == ("VERB", 1)
