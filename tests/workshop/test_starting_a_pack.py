import json
import re
from pathlib import Path

import pytest

from hybrid_tagger import load


def test_a_new_pack_tags_as_its_base_does(run, hindi):
    run("init", "mine", "--extends", "hi")
    words = ["राम", "अच्छा", "गाता", "है"]
    assert load("mine").tag(words) == hindi.tag(words)


@pytest.mark.parametrize("extends", [True, False])
def test_the_commented_samples_work_as_they_stand(run, toy, extends):
    base = toy("rules: [{id: inherited, target: {form: x}, tag: ADJ}]")
    run("init", "mine", *["--extends", base] * extends)
    assert "No mistakes" in run("rules", "check", "--pack", "mine")
    for file in Path("mine").glob("*/*.yaml"):
        file.write_text(
            re.sub("(?m)^#  ", "  ", file.read_text("utf-8").replace("#   N", "# N")), "utf-8"
        )
    assert "No mistakes" in run("rules", "check", "--pack", "mine")
    assert "1 passed and 0 failed" in run("rules", "test", "--pack", "mine")


def test_each_yaml_file_links_the_schema(run):
    run("init", "mine")
    files = list(Path("mine").glob("*/*.yaml"))
    links = {
        (f.parent / re.match(r".*\$schema=(.*)", f.read_text("utf-8"))[1]).resolve() for f in files
    }
    assert [json.loads(link.read_text("utf-8")) for link in links] == [
        json.loads(run("rules", "schema"))
    ]


def test_packs_can_move_together_and_have_any_name(run, tmp_path):
    assert "--pack ./hi" in run("init", "hi")
    run("init", "packs/no: #1", "--extends", "./hi")
    (tmp_path / "moved").mkdir()
    for name in ("hi", "packs"):
        Path(name).rename(f"moved/{name}")
    assert load("moved/packs/no: #1").pack.settings == {"name": "no: #1", "extends": "../../hi"}


def test_nothing_is_overwritten_or_left_behind(run):
    run("init", "mine")
    Path("mine/rules/rules.yaml").write_text("# my work", "utf-8")
    assert "exists already" in run("init", "mine", status=1)
    assert Path("mine/rules/rules.yaml").read_text("utf-8") == "# my work"
    assert "did you mean 'hi'" in run("init", "other", "--extends", "hii", status=1)
    assert not Path("other").exists()
