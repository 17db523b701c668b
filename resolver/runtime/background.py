"""Work that goes on beside an install's own: a second download, a check, compiling bytecode."""

from __future__ import annotations

import contextlib
import functools
import pkgutil
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Callable, Iterator, TypeVar

from resolver.runtime import process

# What the checks import, in their order. torch imports `torch._dynamo` only from inside functions.
_MODULES = (
    "torch",
    "fbgemm_gpu",
    "torch._dynamo",
    "sympy",
    "numpy",
    "fbgemm_gpu.split_table_batched_embeddings_ops_training",
    "tensordict",
    "torchrec",
    "torchrec.distributed.planner",
)
_MOST_COMPILERS = 4
T = TypeVar("T")


@contextlib.contextmanager
def meanwhile(work: Callable[[], T], stop: threading.Event | None) -> Iterator[Callable[[], T]]:
    """Run `work` beside the body, which gets a function to wait for it with.

    `stop` is set when the body ends or the work fails. The processes of both should heed it.
    """
    event = stop or threading.Event()

    def stop_if_failed(future: Future[T]) -> None:
        if future.exception():
            event.set()

    with ThreadPoolExecutor(1) as pool:
        try:
            future = pool.submit(work)
            future.add_done_callback(stop_if_failed)
            yield future.result
        except process.StoppedError:
            future.result()  # the work's own error says why the body was stopped
            raise
        finally:
            event.set()


@contextlib.contextmanager
def compiling(python: str, site: Path, processes: int) -> Iterator[None]:
    """Compile what the stack's first import would have to, for as long as the body lasts."""
    source = (pkgutil.get_data("resolver.runtime", "precompile.py") or b"").decode()
    count = min(processes, _MOST_COMPILERS)
    with contextlib.ExitStack() as stack:
        for number in range(count):
            # Each starts elsewhere, and passes quickly over what another has compiled.
            first = len(_MODULES) * number // count
            modules = _MODULES[first:] + _MODULES[:first]
            args = [python, "-I", "-S", "-c", source, str(site), *modules]
            stop = threading.Event()
            work = functools.partial(process.run, args, timeout_s=None, stop=stop)
            stack.enter_context(meanwhile(work, stop))
        yield
