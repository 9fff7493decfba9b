"""Handing batches out, and writing their results in order."""

import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import chain, islice
from typing import BinaryIO

from hybrid_tagger.formats import Corpus
from hybrid_tagger.formats.kept import kept
from hybrid_tagger.formats.output import numbered
from hybrid_tagger.formats.scripts import script_of
from hybrid_tagger.jobs import workers
from hybrid_tagger.jobs.job import Batch, Job, Result, batches

BATCH_BYTES = 250_000


def tag_corpus(
    job: Job,
    corpus: Corpus,
    file: BinaryIO,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[str, float, float | None], None] = lambda stage, done, total: None,
    warn: Callable[[str], None] = lambda message: None,
) -> None:
    """Tag a corpus into a binary file. The bytes are the same however many workers there are."""
    is_typed = corpus.files == ["-"] and sys.stdin.isatty()
    queue = batches(corpus, job.tagger, 0 if is_typed else BATCH_BYTES)
    job.renderer.head()  # A wrong format or tagset is refused before any input is awaited.
    start = list(islice(queue, 1))
    for first in islice(job.read(start[0]), 1) if start else ():
        job = replace(job, style=replace(job.style, fields=tuple(kept(first).fields)))
    written, in_script = 0, Counter[bool]()
    with _workers(job, jobs, scheduler) as pool:
        file.write(job.renderer.head())
        for result in _in_order(pool, chain(start, queue)):
            file.write(b"".join(numbered(result.sentences, written + 1)))
            file.flush()
            written += len(result.sentences)
            in_script += result.in_script
            progress("Tagging", corpus.position, corpus.size)
    if corpus.size:
        progress("Tagging", corpus.size, corpus.size)
    if in_script[False] > in_script[True]:
        pack = job.tagger.pack
        warn(
            f"most of the input is not in {script_of(pack)}, the script of the pack {pack.name}; "
            "see --pack, --from-script and --encoding"
        )


def _workers(
    job: Job, jobs: int | None, scheduler: str | None
) -> AbstractContextManager[workers.Pool]:
    if scheduler:
        from hybrid_tagger.jobs.cluster import on_cluster

        return on_cluster(job, scheduler, jobs)
    return workers.on_processes(job, jobs) if jobs and jobs > 1 else workers.in_process(job)


def _in_order(pool: workers.Pool, queue: Iterable[Batch]) -> Iterator[Result]:
    """Each batch's result. Only a few batches are out at a time, which bounds memory."""
    waiting = deque[Callable[[], Result]]()
    for batch in queue:
        waiting.append(pool.submit(batch))
        if len(waiting) >= pool.capacity:
            yield waiting.popleft()()
    while waiting:
        yield waiting.popleft()()
