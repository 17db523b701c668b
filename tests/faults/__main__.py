"""Strike gpustack with seeded faults, and count what is left. Exits 1 on any violation."""

import argparse
import itertools
import math
import multiprocessing
import os
import queue
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from resolver.runtime.disk import remove_tree
from tests.faults import linux
from tests.faults.kinds import KINDS, OPERATIONS
from tests.faults.mutants import MUTANTS, first_violation
from tests.faults.run import import_gpustack
from tests.faults.scenes import Machine
from tests.faults.trial import OUTCOMES, Case, try_case

# These have the most places to strike at.
_WEIGHTS = {"SIGKILL": 6, "Ctrl-C": 3, "full disk": 3, "read-only folder": 2, "damaged cache": 2}


def parse():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    add = parser.add_argument
    add("--runs", type=int, default=1000)
    add("--seed", type=int, default=1)
    add("--jobs", type=int, default=1)
    add("--minutes", type=float, default=math.inf, help="start no run after so long")
    add("--operation", action="append", choices=OPERATIONS)
    add("--kind", action="append", choices=KINDS)
    add("--only", action="append", type=int, metavar="RUN", help="repeat this run of the others")
    add("--exit-first", action="store_true", help="stop at the first violation")
    add("--verbose", action="store_true", help="show every run")
    add("--mutants", action="store_true", help="take each safeguard out, and expect a violation")
    return parser.parse_args()


def cases_of(options, kinds):
    """Every pair comes once before any comes again."""
    pairs = [
        (operation, kind)
        for operation in options.operation or OPERATIONS
        for kind in OPERATIONS[operation]
        if kind in kinds
    ]
    random.Random(options.seed).shuffle(pairs)
    most = max(_WEIGHTS.values())
    deck = [pair for turn in range(most) for pair in pairs if _WEIGHTS.get(pair[1], 1) > turn]
    dealt = itertools.islice(itertools.cycle(deck), options.runs)
    cases = [Case(number, *pair) for number, pair in enumerate(dealt, 1)]
    return [case for case in cases if not options.only or case.number in options.only]


def work(folder, own_disk, cases, options, results):
    linux.end_with_parent()
    if own_disk:
        assert linux.mount_own_disk(folder)
    linux.adopt_orphans()
    deadline, machine = time.monotonic() + options.minutes * 60, Machine(folder)
    for case in cases:
        result = try_case(machine, case, options.seed)
        results.put(result)
        if time.monotonic() > deadline or (options.exit_first and result.outcome == "violation"):
            break
    results.close()
    results.join_thread()
    os._exit(0)  # without waiting for the index's stalled answers


def run_all(options, folder):
    own_disk, kinds = linux.can_mount(folder), list(options.kind or KINDS)
    if not own_disk and "full disk" in kinds:
        print("No full disk: this user may not mount a tmpfs in a namespace", file=sys.stderr)
        kinds.remove("full disk")
    import_gpustack()
    cases, context = cases_of(options, kinds), multiprocessing.get_context("fork")
    results, workers = context.Queue(), []
    for job in range(options.jobs):
        (folder / str(job)).mkdir()
        args = (folder / str(job), own_disk, cases[job :: options.jobs], options, results)
        workers.append(context.Process(target=work, args=args))
        workers[-1].start()
    while True:
        running = any(worker.is_alive() for worker in workers)
        try:
            yield results.get(timeout=0.2)
        except queue.Empty:
            if not running:
                break
    if any(worker.exitcode for worker in workers):
        print("error: The harness itself failed", file=sys.stderr)
        sys.exit(3)


def print_table(heading, groups):
    print(f"| {heading} | Runs | Struck | Old | New | Recovered | Violations |")
    print("| --- " * 7 + "|")
    for name, results in groups.items():
        counts = Counter(result.outcome for result in results)
        row = [name, len(results), sum(r.struck for r in results), *(counts[o] for o in OUTCOMES)]
        if results:
            print(f"| {' | '.join(map(str, row))} |")


def show_mutants(options):
    print("| Taken out | First violation |\n| --- | --- |")
    survivors = 0
    for name in MUTANTS:
        found = first_violation(name, seed=options.seed, runs=options.runs)
        print(f"| {name} | {found or 'None'} |", flush=True)
        survivors += found is None
    return bool(survivors)


def main():
    options, results = parse(), []
    if options.mutants:
        return show_mutants(options)
    folder = Path(tempfile.mkdtemp(prefix="faults-")).resolve()
    try:
        for result in run_all(options, folder):
            results.append(result)
            number, operation, kind = result.case
            if options.verbose or result.outcome == "violation":
                line = f"{result.outcome} in run {number} ({operation}, {kind}), {result.detail}"
                print(line, file=sys.stderr, flush=True)
    finally:
        remove_tree(folder)
    by_kind = {kind: [r for r in results if r.case.kind == kind] for kind in KINDS}
    print_table("Fault", by_kind | {"All": results})
    print()
    print_table("Operation", {o: [r for r in results if r.case.operation == o] for o in OPERATIONS})
    return not results or any(result.outcome == "violation" for result in results)


if __name__ == "__main__":
    sys.exit(int(main()))
