"""One fault, and what must hold after it."""

import json
import random
import re
import signal
from typing import NamedTuple

from tests.faults import linux
from tests.faults.kinds import KINDS, ORPHAN_GRACE_S
from tests.faults.run import Run
from tests.faults.scenes import contents

OUTCOMES = ("old", "new", "recovered", "violation")
# What may stay: the backup, and the lock files that uv never removes.
_MEANT = re.compile(r"\.gpustack-previous|uv-\w+\.lock")
_SCRATCH = re.compile(r".*(\.gpustack-\w+|\.partial)")
# These can strike after the step that decides, so a run may fail and have done its work.
_LATE = ("SIGKILL", "Ctrl-C", "full disk", "read-only folder")


class Case(NamedTuple):
    number: int
    operation: str
    kind: str


class Result(NamedTuple):
    case: Case
    outcome: str
    struck: bool
    detail: str


class ViolationError(Exception):
    pass


def require(holds, what):
    if not holds:
        raise ViolationError(what)


def try_case(machine, case, seed):
    scene, rng = machine.scene(case.operation), random.Random(f"{seed} {case.number}")
    struck = KINDS[case.kind](machine, scene, rng)
    try:
        outcome = _judge(machine, scene, case.kind, struck)
        _go_on(machine, scene, rng)
    except ViolationError as error:
        said = "".join(f"\n  exit {r.status}: {(r.stderr + r.stdout)[-900:]}" for r in struck.rans)
        return Result(case, "violation", struck.struck, f"{struck.how}: {error}{said}")
    return Result(case, outcome, struck.struck, struck.how)


def _states(scene):
    """Of each part: `old`, `new`, or some files that make it neither."""
    states = []
    for part, old, new in zip(scene.operation.parts, scene.old, scene.new, strict=True):
        now = contents(part)
        odd = min((now.items() ^ each.items() for each in (old, new)), key=len)
        mixed = f"mixed in {sorted({path.rpartition('/world/')[2] for path, _ in odd})[:4]}"
        states.append("old" if now == old else "new" if now == new else mixed)
    return states


def _is_whole(states):
    return set(states) in ({"old"}, {"new"})


def _judge(machine, scene, kind, struck):
    operation, statuses = scene.operation, [ran.status for ran in struck.rans]
    left = linux.end_orphans([run.pid for run in struck.runs], ORPHAN_GRACE_S)
    require(not left, "a process was left behind")
    killed = statuses == [-signal.SIGKILL]
    for ran in [] if killed else struck.rans:
        _check_report(ran, interrupted=kind == "Ctrl-C")
    states = _states(scene)
    # Parts that look whole may yet be split by what the next command finishes.
    if killed and (len(states) > 1 or not _is_whole(states)):
        whole = [state in ("old", "new") for state in states]
        require(all(whole[operation.in_place :]), f"after the kill it is {states}")
        # Of all the commands that recover an environment, this one changes nothing else.
        drop = operation.recovery or ("rollback", "--drop", "--venv", operation.parts[0])
        ran, later = machine.on_a_copy(lambda: (Run(machine.world, drop).wait(), _states(scene)))
        require(ran.status == 0 and _is_whole(later), f"once recovered it is {later}: {ran}")
        if later != states:
            return "recovered"
    require(_is_whole(states), f"it is {states}")
    if kind == "two runs":
        second = 1 if operation.args[0] == "rollback" else 0  # nothing is kept any more
        require(sorted(statuses) == [0, second], "one of the two failed")
        require(states[0] == "new" or "rival" in struck.how, "both succeeded, and it is old")
    elif statuses == [0]:
        require(states[0] == "new", "it succeeded, and is old")
        require("probe" not in kind, "it succeeded without its check")
    else:
        require(states[0] == "old" or killed or kind in _LATE, "it failed, and is new")
    return states[0]


def _check_report(ran, *, interrupted=False):
    require("Traceback" not in ran.stderr and "bug of its own" not in ran.stdout, "it crashed")
    if not (interrupted and ran.status in (130, -signal.SIGINT)):
        require(ran.status in (0, 1, 2, 3), f"it ended with {ran.status}")
        try:
            json.loads(ran.stdout)
        except ValueError:
            raise ViolationError("it printed no JSON object") from None


def _go_on(machine, scene, rng):
    """The same command again, with nothing cleared away first."""
    world, operation = machine.world, scene.operation
    was_new = _states(scene)[0] == "new"
    run = Run(world, operation.args)
    ran = run.wait()
    spent = was_new and operation.args[0] == "rollback" and "nothing-kept" in ran.stdout
    require(ran.status == 0 or spent, f"the next run failed: {ran.stdout[-900:]}")
    require(set(_states(scene)) == {"new"}, f"after the next run it is {_states(scene)}")
    require(not linux.end_orphans([run.pid], ORPHAN_GRACE_S), "the next run left a process")
    left = [path for path in world.root.glob("tmp/*") if not _MEANT.fullmatch(path.name)]
    # Python tries whether TMPDIR is writable with a file of four bytes and a random name.
    left = [p for p in left if not (p.is_file() and len(p.name) == 8 and p.stat().st_size <= 4)]
    for folder in ("project", "data", "cache"):
        paths = (world.root / folder).rglob("*")
        left += [p for p in paths if _SCRATCH.fullmatch(p.name) and not _MEANT.fullmatch(p.name)]
    left += world.root.glob("cache/*/refresh/*")
    require(not left, f"after the next run there is still {[str(path) for path in left[:3]]}")
    if "--install" in operation.args and rng.random() < 0.5:
        ran = Run(world, ("rollback", "--venv", operation.parts[0])).wait()
        states = _states(scene)
        require(ran.status == 0 and _is_whole(states), f"a rollback then gives {states}: {ran}")
