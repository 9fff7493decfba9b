import shutil

import pytest
from click.testing import CliRunner

import hybrid_tagger
from hybrid_tagger import TaggerError
from hybrid_tagger.cli import main
from hybrid_tagger.methods import NAMES, available
from hybrid_tagger.methods.training import train_engines
from hybrid_tagger.pack.loader import read_sections


def stored(folder):
    return {path.name: path.read_bytes() for path in folder.glob("rules/learned/engines/*")}


def test_an_engine_is_added_without_training_the_rest_again(corpus, folder, tmp_path):
    pack, stages = shutil.copytree(folder, tmp_path / "pack"), set()
    (pack / "rules/learned/engines/memm.npz").unlink()
    train_engines(corpus, pack, ["memm"], progress=lambda stage, *_: stages.add(stage))
    assert {stage for stage in stages if stage.startswith("Training")} == {"Training memm"}
    assert stored(pack) == stored(folder)


def test_another_corpus_retrains_the_engines_that_were_there(corpus, tmp_path):
    train_engines(corpus, tmp_path, ["brill"], precompute=False)
    before = stored(tmp_path)
    train_engines(corpus[:60], tmp_path, ["cn2", "crf"], precompute=False)
    assert set(stored(tmp_path)) == {"brill.yaml", "cn2.yaml"}
    assert stored(tmp_path)["brill.yaml"] != before["brill.yaml"]


def test_a_fresh_run_takes_nothing_that_its_base_learned(corpus, folder, write_pack, tmp_path):
    base = write_pack("pack: {name: base}")
    train_engines(corpus, base, ["brill"], precompute=False)
    few = [each for each in corpus if "river" not in each.words][:30]
    train_engines(few, tmp_path, ["memm"], base, fresh=True, precompute=False)
    tagger = hybrid_tagger.load(tmp_path, "memm")
    assert not tagger.is_known("river")
    assert "brill" not in available(tagger.pack)


def test_one_sentence_is_enough_for_every_method(corpus, folder, tmp_path):
    train_engines(corpus[:1], tmp_path, ["all"], precompute=False)
    tagger = hybrid_tagger.load(tmp_path)
    for name in NAMES:
        assert len(tagger.with_engine(name).tag(["the", "newt", "."])) == 3


def test_the_window_bounds_what_rules_look_at(corpus, tmp_path):
    train_engines(corpus, tmp_path, ["cn2"], window=1, precompute=False)
    trees = read_sections(tmp_path / "rules/learned/engines/cn2.yaml")["trees"]
    distances = {c["at"] for tree in trees for rule in tree["branches"] for c in rule.get("if", ())}
    assert distances
    assert distances <= {-1, 0, 1}


def test_baum_welch_learns_from_the_untagged_text(corpus, folder, tmp_path):
    """In this text a verb follows "the", which no tagged sentence has."""
    pack = shutil.copytree(folder, tmp_path / "pack")
    train_engines(corpus, pack, ["hmm-em"], untagged=[["the", "see"], ["the", "fish"]] * 30)
    assert hybrid_tagger.load(pack, "hmm-em").tag(["the", "fish"])[1] == ("fish", "VERB")


@pytest.mark.parametrize(
    ("names", "settings", "message"),
    [
        (["bril"], {}, "did you mean 'brill'"),
        (["cn2"], {"window": 9}, "from 1 to 5"),
        (["cn2"], {"untagged": [["a"]]}, "only for the engine hmm-em"),
    ],
)
def test_a_bad_request_writes_nothing(corpus, tmp_path, names, settings, message):
    with pytest.raises(TaggerError, match=message):
        train_engines(corpus, tmp_path / "out", names, **settings)
    assert not (tmp_path / "out").exists()


def test_the_commands_train_and_use_an_engine(corpus, tmp_path):
    hybrid_tagger.write_corpus(corpus, path := tmp_path / "toy.conllu")
    pack, run = str(tmp_path / "pack"), CliRunner().invoke
    assert run(main, ["train", str(path), "--out", pack, "--engine", "brill"]).exit_code == 0
    options = ["--pack", pack, "--engine", "brill", "--to", "word/TAG"]
    result = run(main, ["tag", "--text", "we fish the fish", *options])
    assert result.stdout == "we/PRON fish/VERB the/DET fish/NOUN\n"
