"""How kernels are compiled and kept. Numba compiles each once, on first use."""

import hashlib
import logging
import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core import event
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys

Function = TypeVar("Function", bound=Callable[..., Any])

# Its type hints lack some options that are used here.
_numba: Any = numba

_PACKAGE = Path(__file__).parent
#: The modules whose functions are compiled into one another's.
_KERNELS = ("lattice/layout", "rules/layout", "rules/matcher", "rules/firing", "rules/trees")
_DECODERS = ("decoding/trellis", "decoding/viterbi", "decoding/linear", "decoding/crf")


def cache_folder() -> Path:
    """Where compiled code is kept. All of it can be deleted."""
    return Path(
        os.environ.get("HYBRID_TAGGER_CACHE") or platformdirs.user_cache_dir("hybrid-tagger")
    )


@cache
def _kernel_folder() -> str:
    # Numba notices an edit to a kernel's own file, but not to the files of those that it calls.
    sources = b"".join((_PACKAGE / f"{name}.py").read_bytes() for name in _KERNELS + _DECODERS)
    return str(cache_folder() / f"kernels-{hashlib.sha256(sources).hexdigest()[:16]}")


class _Cache(FunctionCache):
    """Numba's cache, but quicker to open, and taking a damaged entry for a missing one."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Numba would first import all that compiling needs, which takes a third of a second.
        rtsys.initialize(context)
        try:
            return self._load_overload(signature, context)
        except (pickle.UnpicklingError, EOFError, OSError):
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


def kernel(function: Function, allocates: bool = True) -> Function:
    """Compile a function that Python calls, and keep it on disk if there is anywhere to write."""
    options = {"no_cfunc_wrapper": True, "_nrt": allocates}
    compiled = _numba.njit(nogil=True, error_model="numpy", **options)(function)
    shared, _numba.config.CACHE_DIR = _numba.config.CACHE_DIR, _kernel_folder()
    with suppress(RuntimeError):
        compiled._cache = _Cache(function)
    _numba.config.CACHE_DIR = shared
    return cast(Function, compiled)


def in_place(function: Function) -> Function:
    """A kernel that makes no arrays. It counts no references, which would slow its loops."""
    return kernel(function, allocates=False)


def inline(function: Function) -> Function:
    """Compile a step of a kernel. It may not allocate, so its arrays need no reference counts."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    return cast(Function, _numba.njit(forceinline=True, error_model="numpy", **options)(function))


class _Notice(event.Listener):
    """Says once why the first run is slow."""

    said = False

    def on_start(self, compiling: Any) -> None:
        if not self.said and compiling.data["dispatcher"].__module__.startswith(__package__):
            self.said = True
            logging.getLogger(__package__).warning(
                "Compiling the tagger; later runs start at once."
            )

    def on_end(self, compiling: Any) -> None:
        pass


event.register("numba:compile", _Notice())
