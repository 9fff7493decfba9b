"""Workers on this machine."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.jobs.job import Batch, Job, Result


class Pool(NamedTuple):
    """Where batches run. `submit` starts one, and returns a call that awaits its result."""

    submit: Callable[[Batch], Callable[[], Result]]
    #: How many batches to have out at once.
    capacity: int


@contextmanager
def in_process(job: Job) -> Iterator[Pool]:
    """Run each batch here, when its result is wanted."""
    yield Pool(lambda batch: lambda: job.run(batch), 1)


@contextmanager
def on_processes(job: Job, count: int) -> Iterator[Pool]:
    """Run batches on `count` processes, each of which gets the job once."""
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    # Done first, so that the workers inherit or find compiled code and do not each compile it.
    job.tagger.tag(["a"])
    executor = ProcessPoolExecutor(count, initializer=_start, initargs=(job,))
    try:
        yield Pool(lambda batch: executor.submit(_run, batch).result, 3 * count)
    except BrokenExecutor:
        raise TaggerError("a worker process was killed, perhaps for lack of memory") from None
    finally:
        executor.shutdown(cancel_futures=True)


_job: Job


def _start(job: Job) -> None:
    global _job
    _job = job
    # Ctrl-C reaches every process, and is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(batch: Batch) -> Result:
    return _job.run(batch)
