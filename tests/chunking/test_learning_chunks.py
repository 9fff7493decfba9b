import itertools
import shutil
from dataclasses import replace

import pytest

import hybrid_tagger
from hybrid_tagger import Sentence, TaggerError
from hybrid_tagger.pack.model_file import read_model, write_model
from hybrid_tagger.text.sentence import Annotation, Chunk
from hybrid_tagger.workshop.chunk_examples import bracketed


def corpus(joining, label="NP"):
    """Two nouns are one chunk if the first is among `joining`. The full stop is in none."""
    sentences = []
    for first, second in itertools.product(["farm", "sheep", "today"], ["dogs", "cats", "hens"]):
        words, tags = [first, second, "sleep", "."], ["NOUN", "NOUN", "VERB", "PUNCT"]
        apart = [Chunk("NP", 0, 1, 0), Chunk("NP", 1, 2, 1)]
        chunks = [*([Chunk(label, 0, 2, 1)] if first in joining else apart), Chunk("VP", 2, 3, 2)]
        annotations = list(map(Annotation, words, tags))
        sentences.append(Sentence(words, annotations=annotations, chunks=chunks))
    return sentences * 12


def chunked(pack, text):
    return bracketed(hybrid_tagger.load(pack)(text)[0])


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chunks")
    unchunked = [replace(each, chunks=()) for each in corpus([])]
    hybrid_tagger.train(corpus(["farm", "sheep"]) + unchunked * 2, folder, precompute=False)
    return folder


def test_a_corpus_alone_gives_a_chunker(pack):
    assert chunked(pack, "farm hens sleep.") == "[NP farm hens] [VP sleep] ."
    assert chunked(pack, "today hens sleep.") == "[NP today] [NP hens] [VP sleep] ."


def test_a_firm_entry_outranks_what_was_learned(pack, tmp_path):
    edited = shutil.copytree(pack, tmp_path / "edited")
    (edited / "rules/own.yaml").write_text("boundaries: [{id: apart, chunk: starts}]")
    assert chunked(edited, "farm hens sleep.") == "[NP farm] [NP hens] [VP sleep] ."


def test_adapting_learns_corrected_chunks_and_new_labels(pack, tmp_path):
    corrected = corpus(["farm", "sheep", "today"], "NX")
    hybrid_tagger.train(corrected, tmp_path, base=pack, precompute=False)
    assert chunked(tmp_path, "today hens sleep.") == "[NX today hens] [VP sleep] ."


def test_adapting_without_chunks_keeps_the_chunker(pack, tmp_path):
    plain = [replace(each, chunks=()) for each in corpus([])[:9]]
    hybrid_tagger.train(plain, tmp_path, base=pack, precompute=False)
    assert chunked(tmp_path, "farm hens sleep.") == "[NP farm hens] [VP sleep] ."


def test_damaged_weights_are_refused(pack, tmp_path):
    path = shutil.copytree(pack, tmp_path / "damaged") / "rules/learned/chunker/model.npz"
    header, arrays = read_model(path)
    write_model(path, header, {name: weights[:9] for name, weights in arrays.items()})
    with pytest.raises(TaggerError, match="damaged model"):
        chunked(tmp_path / "damaged", "farm hens")
