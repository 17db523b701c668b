"""Install a lock: build beside the target, check, and only then swap."""

from __future__ import annotations

import json
import os
import re
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Any, Callable, Mapping, NamedTuple, Sequence

from resolver import process
from resolver.errors import UnavailableError, redact
from resolver.standalone import environment, previous, records, recovery, swap
from resolver.standalone.ahead import compiling, meanwhile
from resolver.standalone.check import check_environment
from resolver.standalone.disk import move_into, remove_tree
from resolver.standalone.failures import DamagedCacheError
from resolver.standalone.failures import tool_error as tool_error
from resolver.standalone.mirrors import as_url, uv_links
from resolver.standalone.pins import Pin
from resolver.standalone.pipconfig import pip_settings
from resolver.standalone.pythons import find_python
from resolver.standalone.scratch import scratch_dir
from resolver.standalone.target import Target, check_keeps_cuda, check_nothing_lost, check_space

if TYPE_CHECKING:
    from resolver.standalone.check import Verdict

_LIBRARY = re.compile(r"nvidia-|(pytorch-)?triton")
_LARGE_MIB = 200
_STAGE, _CACHE = ".gpustack-large", ".gpustack-cache"


class Plan(NamedTuple):
    """What installing needs from stack.json, as plain data that install.sh can carry."""

    python: str
    variant: str
    cpu_asked: bool
    pages: list[str]  # of the PyTorch index, such as cu128/torch/ or nightly/cu128/torch/
    preloads: list[str]
    disk_mib: int
    unhashed: list[dict[str, Any]]
    signatures: list[dict[str, str]]
    stack: list[str]  # the names of its builds, but for those that are kept
    clashes: list[str]  # distributions that own the same files as one of those
    kept: dict[str, str]
    from_pypi: Sequence[str] = ()  # the names of the builds that are PyPI's
    pyg_pages: Mapping[str, str] = {}  # by package, such as torch-2.8.0%2Bcu128.html


class Job(NamedTuple):
    plan: Plan
    pins: Sequence[Pin]
    lock_dir: Path
    target: Path
    uv: str | None  # None: use pip
    env: Mapping[str, str]  # for uv or pip; it holds the indexes, so that no command line does
    torch_index_url: str
    progress: Callable[[str], None]
    find_links: Sequence[str] = ()
    no_index: bool = False
    # Text of a locked address, and the same with the credentials that the lock leaves out.
    logins: Sequence[tuple[str, str]] = ()
    force: bool = False
    cpu: bool = False
    require_gpu: bool = False
    gpu_present: bool = False
    skip_gpu: bool = False
    timeout_s: float = 300
    uv_config: bool = False  # let uv read its own files, where nobody has read them for it
    pyg_index_url: str = ""
    lock: previous.LockChange | None = None  # to be written if and only if the install succeeds
    on_done: Callable[[], None] = lambda: None  # after a success, while the target is still held
    # The packages that uv fetches into `spare_cache`, as its own cache is damaged.
    uncached: Sequence[str] = ()
    spare_cache: Path | None = None
    stop: threading.Event | None = None


class Installed(NamedTuple):
    verdict: Verdict
    in_place: bool  # False: the target is as it was
    exit_status: int
    # For an environment that is changed in place: each name with its old and new version.
    changes: Sequence[tuple[str, str | None, str | None]] | None = None
    warnings: Sequence[tuple[str, str]] = ()  # each a code and a message


def install(job: Job, inspect: Callable[[Sequence[Path]], None] | None = None) -> Installed:
    """A stack that fails is thrown away, and one short of `require_gpu` replaces no environment.

    `inspect` sees the new site-packages before any of it is run, and may raise to stop there.
    """
    plan, target, names = job.plan, job.target, names_of(job)
    if job.require_gpu:
        check_gpu_possible(plan.variant)
    with swap.staging(target, job.progress) as new:
        for site in environment.site_packages(target):
            recovery.recover(site, job.progress)
            previous.tidy(site)
        if plan.variant == "cpu" and not (job.cpu or plan.cpu_asked):
            check_keeps_cuda(Target(target))
        if not job.force:
            check_nothing_lost(target, names)
            check_space(plan.disk_mib, [target.parent, *cache_of(job)])
        base = find_python(plan.python, uv=job.uv, env=job.env, progress=job.progress, like=target)
        job.progress(f"Installing {len(names)} packages for Python {plan.python}")
        warnings = fill_soundly(job, new, lambda each: _build(each, base, new))
        python, site = str(new / "bin" / "python"), environment.site_packages(new)[0]
        libraries = [site / name for name in plan.preloads if (site / name).is_file()]
        if libraries:
            (site / environment.PRELOAD).write_text(preload_line(libraries, new))
        with compiling(base, site, _spare_cores() * _is_large(job)):
            if inspect:
                inspect([site])
            verdict, exit_status = judge(job, python)
        in_place = exit_status == 0 or (exit_status == 3 and not (target / "pyvenv.cfg").exists())
        if in_place:
            (new / environment.RECEIPT).write_text(receipt_of(job))
            swap.relocate(new)
            swap.carry_over(new, target, job.progress)
            swap.commit(new, target, job.lock, job.progress, keep=True)
            job.on_done()
        return Installed(verdict, in_place, exit_status, warnings=warnings)


def _is_large(job: Job) -> bool:
    """Whether its imports take long enough for compiling ahead to pay."""
    return job.plan.disk_mib >= _LARGE_MIB or any(map(_LIBRARY.match, names_of(job)))


def _spare_cores() -> int:
    return len(os.sched_getaffinity(0)) - 1


def _build(job: Job, base: str, new: Path) -> None:
    """The small packages come by themselves, and are compiled while the large ones download."""
    _create(job, base, new)
    python, site = str(new / "bin" / "python"), environment.site_packages(new)[0]
    if not (job.uv and any(_LIBRARY.match(pin.name) for pin in job.pins)):
        fill(job, python, job.pins)
        return
    builds = set(job.plan.stack) - {"torchrec"}
    large = [pin for pin in job.pins if pin.name in builds or _LIBRARY.match(pin.name)]
    # uv lets one install at a time into a folder.
    stage, job = new / _STAGE, job._replace(stop=threading.Event())
    alone = job._replace(plan=job.plan._replace(unhashed=[]))
    with meanwhile(lambda: fill(alone, python, large, prefix=stage), job.stop) as wait:
        fill(job, python, [pin for pin in job.pins if pin not in large])
        with compiling(base, site, 1):
            wait()
    move_into(stage, new)


def fill_soundly(job: Job, root: Path, attempt: Callable[[Job], None]) -> list[tuple[str, str]]:
    """Have `attempt` install under `root`, and again if uv's cache was damaged. Returns warnings.

    uv checks a wheel's hash once, and from then on links to the files that it unpacked.
    """
    root.mkdir(parents=True)
    started_ns = root.stat().st_mtime_ns
    try:
        attempt(job)
        names = records.damaged(environment.staged_sites(root), started_ns) if job.uv else []
        what, cure = f"uv's cache holds damaged files of {', '.join(names)}", ["", *names]
    except DamagedCacheError:
        names, what, cure = names_of(job), "uv could not read its cache", []
    if not names:
        return []
    job.progress(f"{what}: fetching afresh")
    message = f"{what}. `uv cache clean{' '.join(cure)}` mends that"
    remove_tree(root)
    root.mkdir()
    try:
        attempt(job._replace(uncached=names, spare_cache=root / _CACHE))
    except UnavailableError as error:
        raise UnavailableError(error.message, f"{message}. {error.hint or ''}") from error
    remove_tree(root / _CACHE)
    return [("damaged-cache", message)]


def names_of(job: Job) -> list[str]:
    return [pin.name for pin in job.pins] + [entry["name"] for entry in job.plan.unhashed]


def _cpu_wanted(job: Job) -> bool:
    return job.plan.variant == "cpu" and (job.cpu or job.plan.cpu_asked or job.skip_gpu)


def receipt_of(job: Job) -> str:
    receipt = {"schema": 1, "variant": job.plan.variant, "cpu_asked": _cpu_wanted(job)}
    return json.dumps({**receipt, "packages": sorted(names_of(job))}, indent=2) + "\n"


def judge(job: Job, python: str) -> tuple[Verdict, int]:
    """Run the checks, and give the exit status that their verdict calls for."""
    plan = job.plan
    verdict = check_environment(
        python,
        signatures=plan.signatures,
        locked={**plan.kept, **{pin.name: pin.version for pin in job.pins if pin.version}},
        cpu_wanted=_cpu_wanted(job) or (plan.variant == "cpu" and not job.gpu_present),
        gpu_present=job.gpu_present,
        skip_gpu=job.skip_gpu,
        timeout_s=job.timeout_s,
        progress=job.progress,
    )
    return verdict, {"passed": 0, "failed": 1, "unverified": 3 * job.require_gpu}[verdict["status"]]


def check_gpu_possible(variant: str) -> None:
    """For `--require-gpu`."""
    if variant == "cpu":
        raise UnavailableError(
            "`--require-gpu` is given, and this is a CPU stack",
            "Resolve on a machine with an NVIDIA GPU, or drop `--require-gpu`.",
            "gpu-unavailable",
        )


def cache_of(job: Job) -> list[Path]:
    if job.uv is None:
        return []
    found = process.run([job.uv, "--no-config", "cache", "dir"], timeout_s=60, env=job.env)
    return [Path(found.stdout.strip()).absolute()] if found.ok else []


def _create(job: Job, python: str, new: Path) -> None:
    if job.uv:
        args = [job.uv, "--no-config", "venv", "--quiet", "--no-project", "--python", python]
        args += ["--allow-existing"] * bool(job.uncached)  # it holds the spare cache
    else:
        args = [python, "-I", "-m", "venv"]
    _run(
        _with_spare_cache(job) if job.uncached else job,
        [*args, str(new)],
        "Could not create the environment",
    )


def pip_command(job: Job, python: str, verb: str) -> list[str]:
    if job.uv:
        options = ["--color=never", *["--no-config"] * (not job.uv_config)]
        return [job.uv, *options, "pip", verb, "--python", python]
    return [python, "-I", "-B", "-m", "pip", verb, "--disable-pip-version-check", "--no-input"]


def fill(job: Job, python: str, pins: Sequence[Pin], prefix: Path | None = None) -> None:
    """Install `pins` and what has no hash. With `prefix`, there and not in `python`'s own."""
    args = pip_command(job, python, "install") + ["--no-compile"] * (not job.uv)
    if prefix:
        args += ["--prefix", str(prefix), *["--ignore-installed"] * (not job.uv)]
    # `==1.0` would also take a `1.0+cpu` that lies in some folder of links.
    steps = [
        (each, [pin.line("===") for pin in group], ["--require-hashes"])
        for part, some in _by_cache(job, pins)
        for each, group in _by_index(part, some)
    ]
    last = (
        _with_spare_cache(job) if {e["name"] for e in job.plan.unhashed} & {*job.uncached} else job
    )
    steps.append((last, [unhashed_line(entry, job.lock_dir) for entry in job.plan.unhashed], []))
    for each, lines, flags in steps:
        if lines:
            text = "\n".join(lines)
            for bare, with_login in job.logins:
                text = text.replace(bare, with_login)
            with scratch_dir() as scratch:
                listing = scratch / "requirements.txt"
                listing.write_text("--no-index\n" * each.no_index + f"{text}\n", encoding="utf-8")
                command = [*args, "--no-deps", *flags, "-r", str(listing)]
                _run(_with_links(each), command, "Could not install the lock")


def _by_cache(job: Job, pins: Sequence[Pin]) -> list[tuple[Job, list[Pin]]]:
    afresh = [pin for pin in pins if pin.name in job.uncached]
    others = (job, [pin for pin in pins if pin not in afresh])
    return [(_with_spare_cache(job), afresh), others] if afresh else [others]


def _with_spare_cache(job: Job) -> Job:
    own = {"UV_CACHE_DIR": str(job.spare_cache), "UV_LINK_MODE": "hardlink"}
    return job._replace(env={**job.env, **own})


def _by_index(job: Job, pins: Sequence[Pin]) -> list[tuple[Job, list[Pin]]]:
    """Each GPU package goes with a job that sees no index but its own, where a rival may lie."""
    plan, env, groups = job.plan, job.env, []
    # With a wheelhouse and no network, the wheelhouse stands in for the PyTorch index.
    if not (job.find_links and (job.no_index or env.get("UV_OFFLINE") or env.get("PIP_NO_INDEX"))):
        links = [*job.find_links, *(f"{job.torch_index_url}/{page}" for page in plan.pages)]
        links += sorted({f"{job.pyg_index_url}/{page}" for page in plan.pyg_pages.values()})
        names = [*(page.split("/")[-2] for page in plan.pages), *plan.pyg_pages]
        groups.append((job._replace(find_links=links, no_index=True), names))
    # Where no mirror is named, an extra index may be the only way to PyPI's files.
    if job.uv:
        extras = {"UV_INDEX", "UV_EXTRA_INDEX_URL"} & env.keys()
        named = env.get("UV_DEFAULT_INDEX") or env.get("UV_INDEX_STRATEGY") == "unsafe-best-match"
        alone = {k: v for k, v in env.items() if k not in extras} if extras and named else None
    else:
        both = {"index-url", "extra-index-url"} <= pip_settings(env).keys()
        alone = {**env, "PIP_EXTRA_INDEX_URL": " "} if both else None  # pip ignores an empty one
    if alone:
        groups.append((job._replace(env=alone), list(plan.from_pypi)))
    apart = {name for _, names in groups for name in names}
    groups.append((job, [pin.name for pin in pins if pin.name not in apart]))
    return [(each, [pin for pin in pins if pin.name in names]) for each, names in groups]


def _with_links(job: Job) -> Job:
    if job.uv:
        return job._replace(env={**job.env, **uv_links(job.find_links)})
    links = [*pip_settings(job.env).get("find-links", "").split(), *map(as_url, job.find_links)]
    return job._replace(env={**job.env, "PIP_FIND_LINKS": " ".join(links)})


def unhashed_line(entry: Mapping[str, Any], lock_dir: Path) -> str:
    if entry.get("url"):
        return f"{entry['name']} @ {entry['url']}"
    url = as_url(os.path.join(os.path.realpath(lock_dir), entry["path"]))
    return f"-e {url}" if entry.get("editable") else f"{entry['name']} @ {url}"


def _run(job: Job, args: list[str], failure: str) -> None:
    def show(line: str) -> None:
        if re.match(r" *(Download|Build|Built|Prepared)", line):
            job.progress(redact(line.strip()))

    result = process.run(args, timeout_s=None, env=job.env, on_line=show, stop=job.stop)
    said = result.stderr or result.stdout
    if not result.ok and not job.uv and "No matching distribution" in said:
        # pip says why it skipped an index only at this level, where it hides a build's errors.
        result = process.run([*args, "-vv"], timeout_s=None, env=job.env)
        reasons = re.findall(r"Could not fetch URL (?!\S+ 404 ).*", result.stdout)
        said = "\n".join([said.strip(), *reasons])
    if not result.ok:
        raise tool_error(failure, said)


def preload_line(libraries: Sequence[Path], prefix: Path) -> str:
    names = [os.path.relpath(library, prefix) for library in libraries]
    paths = f"[os.path.join(sys.prefix, name) for name in {names!r}]"
    # A .pth line runs where comprehensions cannot see its imports.
    code = f"import ctypes, os, sys; list(map(ctypes.CDLL, filter(os.path.exists, {paths})))"
    return f"import sys; exec({code!r}, {{}})\n"
