"""Have uv or pip make an environment, and put a lock's packages into it."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Any, Mapping, Sequence
from urllib.parse import unquote

from resolver.runtime import process
from resolver.runtime.environment.direct_urls import scrub_direct_urls
from resolver.runtime.environment.distributions import staged_sites
from resolver.runtime.errors import GpustackError
from resolver.runtime.index import pip_indexes
from resolver.runtime.index.failures import tool_error
from resolver.runtime.index.mirrors import as_url, uv_links, with_login
from resolver.runtime.index.pip_config import pip_settings
from resolver.runtime.installer.job import InstallJob
from resolver.runtime.pins import Pin
from resolver.runtime.redaction import redact
from resolver.runtime.scratch import scratch_dir
from resolver.runtime.variables import expand, split_address


def create_environment(job: InstallJob, python: str, new: Path) -> None:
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


def pip_command(job: InstallJob, python: str, verb: str) -> list[str]:
    if job.uv:
        options = ["--color=never", *["--no-config"] * (not job.uv_config)]
        return [job.uv, *options, "pip", verb, "--python", python]
    return [python, "-I", "-B", "-m", "pip", verb, "--disable-pip-version-check", "--no-input"]


def fill(job: InstallJob, python: str, pins: Sequence[Pin], prefix: Path | None = None) -> None:
    """Install `pins` and what has no hash. With `prefix`, there and not in `python`'s own."""
    args = pip_command(job, python, "install") + ["--no-compile"] * (not job.uv)
    if prefix:
        args += ["--prefix", str(prefix), *["--ignore-installed"] * (not job.uv)]
    locked = {pin.name: pin.url for pin in pins if pin.url}
    locked.update({each["name"]: each["url"] for each in job.plan.unhashed if each.get("url")})
    real = {name: _address_to_fetch(job, name, address) for name, address in locked.items()}
    pins = [pin._replace(url=real.get(pin.name)) for pin in pins]
    unhashed = [{**entry, "url": real.get(entry["name"])} for entry in job.plan.unhashed]
    if not job.no_index:
        pip_indexes.check_they_answer(job.env, job.uv, python, uv_config=job.uv_config)
    # `==1.0` would also take a `1.0+cpu` that lies in some folder of links.
    steps = [
        (each, [pin.line("===") for pin in group], ["--require-hashes"])
        for part, some in _by_cache(job, pins)
        for each, group in _by_index(part, some)
    ]
    last = (
        _with_spare_cache(job) if {e["name"] for e in job.plan.unhashed} & {*job.uncached} else job
    )
    steps.append((last, [unhashed_line(entry, job.lock_dir) for entry in unhashed], []))
    for each, lines, flags in steps:
        if lines:
            with scratch_dir() as scratch:
                listing = scratch / "requirements.txt"
                text = "--no-index\n" * each.no_index + "\n".join(lines) + "\n"
                listing.write_text(text, encoding="utf-8")
                _install(_with_links(each), [*args, "--no-deps", *flags, "-r", str(listing)])
    scrub_direct_urls(staged_sites(prefix or Path(python).parents[1]), locked)


def _address_to_fetch(job: InstallJob, name: str, locked: str) -> str:
    """Expand the variables, and put back the login and query that the lock leaves out."""
    address = expand(name, locked, os.environ)
    scheme = "git+" if address.startswith("git+") else ""
    place, rest = split_address(address, is_git=bool(scheme))
    for in_lock, given in job.logins:
        if unquote(in_lock) == unquote(place):
            return given + rest
    lenders = [re.sub(r"^git\+", "", given) for _, given in job.logins]
    return scheme + with_login(address[len(scheme) :], lenders)


def _install(job: InstallJob, args: list[str]) -> None:
    """A lock that was made without pip's extra indexes installs where those hide its files."""
    failure = "Could not install the lock"
    try:
        _run(job, args, failure)
    except GpustackError as error:
        may_be_hidden = error.code == "hash-mismatch" or "No solution found" in error.message
        if not (job.uv and job.env.get(pip_indexes.VARIABLE) and may_be_hidden):
            raise
        try:
            _run(job._replace(env=pip_indexes.without_them(job.env)), args, failure)
        except GpustackError:
            raise error from None


def _by_cache(job: InstallJob, pins: Sequence[Pin]) -> list[tuple[InstallJob, list[Pin]]]:
    afresh = [pin for pin in pins if pin.name in job.uncached]
    others = (job, [pin for pin in pins if pin not in afresh])
    return [(_with_spare_cache(job), afresh), others] if afresh else [others]


def _with_spare_cache(job: InstallJob) -> InstallJob:
    own = {"UV_CACHE_DIR": str(job.spare_cache), "UV_LINK_MODE": "hardlink"}
    return job._replace(env={**job.env, **own})


def _by_index(job: InstallJob, pins: Sequence[Pin]) -> list[tuple[InstallJob, list[Pin]]]:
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
        strategy = env.get("UV_INDEX_STRATEGY")
        is_pips = pip_indexes.VARIABLE in env and strategy == pip_indexes.STRATEGY
        named = env.get("UV_DEFAULT_INDEX") or strategy == "unsafe-best-match" or is_pips
        extras |= {pip_indexes.VARIABLE} & env.keys()
        alone = {k: v for k, v in env.items() if k not in extras} if extras and named else None
    else:
        pip = pip_settings(env)
        both = "index-url" in pip and pip.get("extra-index-url", "").strip()
        alone = {**env, "PIP_EXTRA_INDEX_URL": " "} if both else None  # pip ignores an empty one
    if alone:
        groups.append((job._replace(env=alone), list(plan.from_pypi)))
    apart = {name for _, names in groups for name in names}
    groups.append((job, [pin.name for pin in pins if pin.name not in apart]))
    return [(each, [pin for pin in pins if pin.name in names]) for each, names in groups]


def _with_links(job: InstallJob) -> InstallJob:
    if job.uv:
        return job._replace(env={**job.env, **uv_links(job.find_links)})
    links = [*pip_settings(job.env).get("find-links", "").split(), *map(as_url, job.find_links)]
    return job._replace(env={**job.env, "PIP_FIND_LINKS": " ".join(links)})


def unhashed_line(entry: Mapping[str, Any], lock_dir: Path) -> str:
    if entry.get("url"):
        return f"{entry['name']} @ {entry['url']}"
    url = as_url(os.path.join(os.path.realpath(lock_dir), entry["path"]))
    return f"-e {url}" if entry.get("editable") else f"{entry['name']} @ {url}"


def _run(job: InstallJob, args: list[str], failure: str) -> None:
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
