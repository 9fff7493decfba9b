import io
import json
import shutil
import zipfile

import numpy as np
import pytest

import hybrid_tagger
from hybrid_tagger import TaggerError
from hybrid_tagger.pack import patterns
from hybrid_tagger.pack.loader import read_pack
from hybrid_tagger.pack.model_file import read_model, write_model

TAGS = "pack: {name: toy}\ntags: {NOUN: n, VERB: v}\n"
BOMB = "a: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 10)}]\n"
    for old, new in zip("abcdefghi", "bcdefghij", strict=True)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TAGS + "words: [\n", r"pack.yaml:\d: broken YAML"),
        (TAGS + "tags: {}\n", r"pack.yaml:3: the key 'tags' is repeated"),
        (TAGS + "words: {lemmas: a, tag: NUON}", r"pack.yaml:3: unknown tag 'NUON'; did you mean"),
        (TAGS + "off: [nothing]", r"pack.yaml:3: unknown id 'nothing'"),
        ("pack: {extends: .}", r"pack.yaml:1: `extends: .` leads back"),
        ("pack: {extends: hj}", r"pack.yaml:1: unknown pack 'hj'"),
        ("pack: {name: empty}", r"pack.yaml: this pack has no tags"),
        (BOMB, r"expands to more than"),
        ("sets: " + "[" * 500 + "]" * 500, r"nested more than"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_pack_gets_its_file_line_and_cause(write_pack, text, message):
    with pytest.raises(TaggerError, match=message):
        hybrid_tagger.load(write_pack(text))


def test_scalars_are_text(write_pack):
    tagger = hybrid_tagger.load(write_pack(TAGS + "words: {lemmas: [no, on, 3, ~], tag: VERB}"))
    assert {tag for _, tag in tagger.tag(["no", "on", "3", "~"])} == {"VERB"}


@pytest.mark.parametrize(
    "rule",
    [
        "rules: {id: slow, target: {regex: '(a|aa)+b'}, select: {tag: VERB}}",
        "shapes: {id: slow, regex: '(a|aa)+b', tag: VERB}",
        "spelling: {id: slow, regex: '(a|aa)+b', to: c}",
    ],
)
def test_a_regex_that_never_finishes_is_named(write_pack, monkeypatch, rule):
    monkeypatch.setattr(patterns, "SECONDS", 0.05)
    with pytest.raises(TaggerError, match=r"pack.yaml:3: this regex did not finish"):
        hybrid_tagger.load(write_pack(TAGS + rule)).tag(["a" * 70 + "cb"])


def test_keys_are_the_same_alone_and_in_a_batch():
    spelling = read_pack("hi").spelling
    words = ["हिन्दी", "अर्थात्", "गयी", "ये", "\u200d", "दो\nपंक्ति", "१२", "Delhi"]
    assert spelling.keys(words) == list(map(spelling.key, words))
    assert spelling.keys(words[:4]) == ["हिंदी", "अर्थात", "गई", "ये"]


@pytest.fixture
def model(tmp_path):
    """The model file of a copy of the Marathi pack."""
    for part, folder in zip(("rules", "lexicons"), read_pack("mr").layers[0], strict=True):
        shutil.copytree(folder, tmp_path / part)
    return tmp_path / "rules/learned/model.npz"


def cut_short(path):
    path.write_bytes(path.read_bytes()[:5000])


def with_too_few_weights(path):
    header, arrays = read_model(path)
    write_model(path, header, arrays | {"tags": arrays["tags"][:100]})


def with_a_pickle(path):
    np.save(buffer := io.BytesIO(), np.array([print], object))
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("more.npy", buffer.getvalue())


@pytest.mark.parametrize("damage", [cut_short, with_too_few_weights, with_a_pickle])
def test_a_damaged_model_is_refused(model, damage):
    damage(model)
    with pytest.raises(TaggerError, match=r"model.npz: damaged model"):
        hybrid_tagger.load(model.parents[2]).tag(["घर"])


def test_a_model_of_a_later_format_says_so(model):
    with zipfile.ZipFile(model, "w") as archive:
        archive.writestr("header.json", json.dumps({"format": 2}))
    with pytest.raises(TaggerError, match="has format 2; upgrade"):
        hybrid_tagger.load(model.parents[2])


def test_an_oversized_model_is_refused_unread(model, monkeypatch):
    monkeypatch.setattr("hybrid_tagger.pack.model_file.MAX_BYTES", 1000)
    with pytest.raises(TaggerError, match="holds over 1,000 bytes"):
        read_model(model)
