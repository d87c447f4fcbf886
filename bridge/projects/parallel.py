"""Runs independent jobs in worker processes. Only the command line uses workers, since an editor must never fork."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from bridge.projects.results import Progress

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

# Without fork, each worker pays for a full interpreter start.
_CAN_FORK = sys.platform == "linux"
_MIN_JOBS_PER_WORKER = 25 if _CAN_FORK else 200
_JOBS_BETWEEN_CHECKS = 16


def run_all[Job, Result](
    function: Callable[[Job], Result], jobs: Sequence[Job], workers: int = 1, progress: Progress | None = None
) -> list[Result]:
    """Return the result of each job, in order. `function` must be picklable and idempotent."""
    worker_count = min(workers, len(jobs) // _MIN_JOBS_PER_WORKER)
    if worker_count < 2:
        return _run_in_process(function, jobs, len(jobs), progress)
    import multiprocessing

    context = multiprocessing.get_context("fork") if _CAN_FORK else multiprocessing.get_context("spawn")
    size = -(-len(jobs) // worker_count)
    own_chunk, *other_chunks = [jobs[start : start + size] for start in range(0, len(jobs), size)]
    processes = []
    try:
        for chunk in other_chunks:
            receiver, sender = context.Pipe(duplex=False)
            process = context.Process(target=_run_worker, args=(function, chunk, receiver, sender), daemon=True)
            with sender:
                process.start()
            processes.append((process, receiver, chunk))
        results = _run_in_process(function, own_chunk, len(jobs), progress)
        for _, receiver, chunk in processes:
            try:
                results += receiver.recv()
            except EOFError, OSError:
                results += map(function, chunk)
        return results
    finally:
        for process, receiver, _ in processes:
            receiver.close()
            process.kill()
            process.join()


def _run_in_process[Job, Result](
    function: Callable[[Job], Result], jobs: Sequence[Job], total: int, progress: Progress | None
) -> list[Result]:
    """Chunks have equal sizes, so the progress of this one estimates the total."""
    results = []
    for job in jobs:
        results.append(function(job))
        if progress:
            progress(len(results) * total // len(jobs), total)
    return results


def _run_worker(function: Callable[[Any], Any], jobs: Sequence[Any], receiver: Connection, sender: Connection) -> None:
    """Exits if the parent is killed. A pool's worker would block forever and keep the project's lock."""
    from multiprocessing import parent_process

    receiver.close()
    parent = parent_process()
    results = []
    with suppress(KeyboardInterrupt, BrokenPipeError):
        for index, job in enumerate(jobs):
            if index % _JOBS_BETWEEN_CHECKS == 0 and parent and not parent.is_alive():
                return
            results.append(function(job))
        sender.send(results)
