"""Many processes, or a cluster, write the bytes that one process does."""

import io
import multiprocessing
import shutil

import pytest

import hybrid_tagger
from hybrid_tagger.errors import TaggerError
from hybrid_tagger.formats import Corpus
from hybrid_tagger.formats.output import Style
from hybrid_tagger.jobs import Job, job, tag_corpus

WORDS = "words: [{tag: INTJ, lemmas: ढिंचाक}]"


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(job, "MAX_PIECES", 7)


@pytest.fixture(scope="module")
def texts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("texts")
    for name in "abc":
        lines = (f"ढिंचाक! {number} बच्चे खेल रहे थे।\n" for number in range(60))
        (folder / f"{name}.txt").write_text("".join(lines), "utf-8")
    return folder


def tagged(tagger, path, format="conllu", **options):
    tag_corpus(Job(tagger, Style(format)), Corpus([path]), file := io.BytesIO(), **options)
    return file.getvalue()


@pytest.mark.parametrize("format", ["conllu", "csv"])
def test_processes_write_the_same_bytes(hindi, texts, format):
    alone = tagged(hindi, texts, format)
    assert tagged(hindi, texts, format, jobs=2) == alone
    assert (b"# sent_id = 360\n" if format == "conllu" else b"\n360,") in alone


def test_a_fault_in_a_worker_keeps_its_place(hindi, tmp_path):
    (tmp_path / "a.jsonl").write_text('{"text": "a"}\n' * 30 + "oops\n")
    with pytest.raises(TaggerError, match=r"a\.jsonl:31: not JSON"):
        tagged(hindi, tmp_path / "a.jsonl", jobs=2)


def test_a_killed_process_fails_the_run_clearly(hindi, texts):
    others = set(multiprocessing.active_children())

    def kill(*_):
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()

    with pytest.raises(TaggerError, match="worker process was killed"):
        tagged(hindi, texts, jobs=2, progress=kill)


def test_a_cluster_gets_the_users_pack_and_survives_a_killed_worker(texts, tmp_path):
    distributed = pytest.importorskip("distributed")
    for name, base in (("base", "hi"), ("mine", str(tmp_path / "base"))):
        (tmp_path / name / "rules").mkdir(parents=True)
        (tmp_path / name / "rules" / "pack.yaml").write_text(f"pack: {{extends: '{base}'}}")
    (tmp_path / "base" / "rules" / "words.yaml").write_text(WORDS, "utf-8")
    tagger = hybrid_tagger.load(tmp_path / "mine")
    alone = tagged(tagger, texts, "slash")
    assert alone.startswith("ढिंचाक/INTJ".encode())
    shutil.rmtree(tmp_path / "base")
    shutil.rmtree(tmp_path / "mine")

    others = set(multiprocessing.active_children())
    with distributed.LocalCluster(
        n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        victims = list(set(multiprocessing.active_children()) - others)
        assert victims

        def kill_once(*_):
            while victims:
                victims.pop().kill()

        address = cluster.scheduler_address
        assert tagged(tagger, texts, "slash", scheduler=address, progress=kill_once) == alone
