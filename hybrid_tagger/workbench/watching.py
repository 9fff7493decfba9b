"""A pack that is read again whenever one of its files is saved."""

import gc
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hybrid_tagger.errors import TaggerError
from hybrid_tagger.tagger import Tagger, load
from hybrid_tagger.text.memo import collector_paused

Stamps = dict[str, tuple[int, ...]]


class WatchedPack:
    """`tagger` is the last good one, and `previous` the one before it. `error` is a later save's.

    `version` counts the saves, good or not.
    """

    def __init__(self, pack: str | os.PathLike[str], engine: str | None = None) -> None:
        self._pack, self._engine = pack, engine
        self.tagger = self._load()
        self.previous: Tagger | None = None
        self.error: TaggerError | None = None
        self.version = 0
        self._stamps = self._look()

    def refresh(self) -> None:
        """Read the pack again if a file has changed."""
        if (stamps := self._look()) == self._stamps:
            return
        tagger, error = None, None
        try:
            with _collecting_later():
                tagger = self._load()
        except TaggerError as fault:
            error = fault
        except OSError as fault:
            error = TaggerError(str(fault))
        # An editor may have been half-way through saving. The next look will tell.
        if self._look() != stamps:
            return
        self.error, self.version = error, self.version + 1
        if tagger:
            self.previous, self.tagger = self.tagger, tagger
        # The pack may now have other folders. A file that was seen keeps its earlier stamp.
        self._stamps = {file: stamps.get(file, stamp) for file, stamp in self._look().items()}

    def _load(self) -> Tagger:
        tagger = load(self._pack, self._engine)
        # Some sections are compiled only when first used, and their faults should show now.
        tagger("a")
        return tagger

    def _look(self) -> Stamps:
        files = [file for layer in self.tagger.pack.layers for top in layer for file in _files(top)]
        # The fault may lie in a pack that the last good one did not extend.
        if self.error and self.error.place:
            files.append(self.error.place.file)
        return {file: stamp for file in files if (stamp := _stamp(file))}


@contextmanager
def _collecting_later() -> Iterator[None]:
    """Free the old pack once the page has been drawn. Collecting sooner slows a save by a third."""
    try:
        with collector_paused():
            yield
    finally:
        timer = threading.Timer(1.5, gc.collect)
        timer.daemon = True
        timer.start()


def _files(top: Path) -> list[str]:
    """All files but an editor's hidden ones and backups."""
    return [
        os.path.join(folder, name)
        for folder, _, names in os.walk(top)
        for name in names
        if not name.startswith((".", "#", "~$")) and not name.endswith("~")
    ]


def _stamp(file: str) -> tuple[int, ...]:
    try:
        status = os.stat(file)
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino
