"""Workers on a Dask cluster. They need this package, but neither the input nor the user's pack."""

import logging
import pickle
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.formats.output import Style
from hybrid_tagger.jobs.job import Batch, Job, Result
from hybrid_tagger.jobs.parcel import Parcel
from hybrid_tagger.jobs.workers import Pool
from hybrid_tagger.pack.loader import Pack

#: How long to wait for the scheduler, and for a cluster with no workers to get one.
PATIENCE_SECONDS = 30


class _Order(NamedTuple):
    """A job as plain data."""

    pack: bytes
    engine: str
    style: Style
    keep_tags: bool
    fingerprint: int


@contextmanager
def on_cluster(job: Job, address: str, count: int | None = None) -> Iterator[Pool]:
    """Run batches on a cluster, `count` at once or as many as it has threads.

    Dask gives a dead worker's batches to another.
    """
    try:
        import distributed
    except ImportError:
        raise TaggerError("--scheduler needs an extra: pip install 'hybrid-tagger[dask]'") from None
    # Its log repeats, with tracebacks, what is reported below in a line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise TaggerError(f"cannot reach a Dask scheduler at {address}") from None

    def wait(future: distributed.Future) -> Result:
        try:
            while True:
                try:
                    return future.result(timeout=PATIENCE_SECONDS)
                except TimeoutError:
                    client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
        except TimeoutError:
            raise TaggerError(f"the cluster at {address} has no workers") from None
        except distributed.KilledWorker:
            raise TaggerError(
                "workers kept dying on one batch, perhaps for lack of memory"
            ) from None
        except (OSError, distributed.CancelledError):
            raise TaggerError(f"lost the Dask scheduler at {address}") from None

    with client:
        parcel, own = Parcel.of(job.tagger.pack).content, _fingerprint(job.tagger.pack)
        order = _Order(parcel, job.tagger.engine, job.style, job.keep_tags, own)
        # As a task's result it is sent to each worker once, and made again if they all die.
        shared = client.submit(bytes, pickle.dumps(order), pure=False)

        def submit(batch: Batch) -> Callable[[], Result]:
            # Pickled here, or Dask would search every list in it for tasks.
            future = client.submit(_run, shared, pickle.dumps(batch), pure=False)
            return lambda: wait(future)

        yield Pool(submit, count or 3 * max(2, sum(client.nthreads().values())))


def _run(order: bytes, batch: bytes) -> Result:
    return _unpack(order)[0].run(pickle.loads(batch))


@lru_cache(maxsize=2)
def _unpack(pickled: bytes) -> tuple[Job, Parcel]:
    """The job, and the parcel that keeps its pack's files on the worker's disk."""
    order: _Order = pickle.loads(pickled)
    parcel = Parcel(order.pack)
    tagger = parcel.tagger(order.engine)
    if _fingerprint(tagger.pack) != order.fingerprint:
        raise TaggerError("a worker's bundled pack differs; install the same hybrid-tagger on all")
    return Job(tagger, order.style, order.keep_tags), parcel


def _fingerprint(pack: Pack) -> int:
    """A checksum of a pack's text, apart from the settings, whose `extends` a parcel rewrites."""
    texts = (text for file, text in pack.texts.items() if not file.endswith("pack.yaml"))
    return sum(zlib.crc32(text.encode()) for text in texts)
