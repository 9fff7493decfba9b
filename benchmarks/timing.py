"""Running a command as a user would, and measuring it. This needs Linux."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

TAGGER = (sys.executable, "-m", "hybrid_tagger.cli")

# A process's peak memory starts at that of its parent, so the parent must be a small one.
_LAUNCHER = """
import os, sys, time
os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-int(sys.argv[1]) :])
start = time.monotonic()
_, status, used = os.wait4(os.posix_spawn(sys.argv[2], sys.argv[2:], os.environ), 0)
cpu = used.ru_utime + used.ru_stime
print("\\n", status, start, time.monotonic(), cpu, used.ru_maxrss, file=sys.stderr)
"""


class Cost(NamedTuple):
    """What a process took. `first` is the wall-clock time until its first output."""

    wall: float
    cpu: float
    first: float
    megabytes: float
    #: The start of what it printed.
    output: str


def run(*command: Any, cores: int = 1, env: dict[str, str] | None = None, cwd: Any = None) -> Cost:
    """Run a command on so many cores, and fail if it does."""
    with tempfile.TemporaryFile() as errors:
        with subprocess.Popen(
            [sys.executable, "-S", "-c", _LAUNCHER, str(cores), *map(str, command)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=errors,
            env=os.environ | (env or {}),
            cwd=cwd,
        ) as process:
            assert process.stdout
            output = os.read(process.stdout.fileno(), 1 << 16)
            first = time.monotonic()
            while os.read(process.stdout.fileno(), 1 << 20):
                pass
        errors.seek(0)
        messages, _, figures = errors.read().decode().rstrip().rpartition("\n")
    status, start, end, cpu, kilobytes = map(float, figures.split())
    if status:
        raise RuntimeError(messages[-2000:].strip() or f"status {status:.0f}")
    return Cost(end - start, cpu, first - start, kilobytes / 1024, output.decode(errors="ignore"))


def print_table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print a Markdown table, each row as soon as it is measured."""
    print(f"| {' | '.join(heading)} |\n{'|---' * len(heading)}|", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()
