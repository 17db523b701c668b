"""Ask uv to resolve for the lock's platform."""

import re
import sys
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

import msgspec
import tomli_w
from msgspec import Struct
from msgspec.structs import replace
from uv import find_uv_bin

from resolver.index.client import IndexClient
from resolver.index.uv_env import uv_environment
from resolver.lock.stubs import write_stub
from resolver.lock.unpacked import first_damaged
from resolver.model.host import Host
from resolver.model.indexes import Indexes
from resolver.runtime import process
from resolver.runtime.environment.pythons import find_python
from resolver.runtime.errors import UnavailableError
from resolver.runtime.index import pip_indexes
from resolver.runtime.index.failures import CACHE_HINT, DamagedCacheError, login_error, tool_error
from resolver.runtime.index.mirrors import as_url, uv_links
from resolver.runtime.redaction import bare
from resolver.runtime.scratch import scratch_dir

# One table of a pylock.toml's `packages`.
PylockPackage = dict[str, Any]

_MANYLINUX_MINORS = (17, 28, *range(31, 41))
_UNKNOWN_GLIBC_MINOR = 28
_PROJECT = "gpustack-stack"
_WARNINGS = {"RUST_LOG": "uv_resolver=warn"}


class UnresolvableError(Exception):
    """uv proved that the requirements have no solution. The text is its explanation."""

    @property
    def forbidden(self) -> bool:
        """Whether an index answered nothing but 403, as some do to a wrong login."""
        return "403 Forbidden error. Check that the index URL is correct" in str(self)


class PinnedIndex(NamedTuple):
    """The only index that a package may come from."""

    name: str
    url: str
    flat: bool = False  # the address is that of the package's own page


class UvProblem(Struct, frozen=True, kw_only=True):
    requirements: tuple[str, ...]
    constraints: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    homes: tuple[PinnedIndex, ...] = ()


class Uv:
    def __init__(self, host: Host, indexes: Indexes, preferred: Sequence[PylockPackage]) -> None:
        """`preferred` holds an earlier lock's packages, which uv keeps where they still fit."""
        self.host, self.indexes, self._preferred = host, indexes, preferred
        self._env = uv_environment(indexes)
        # The companions that the solver must choose if some package turns out to require them,
        # each with those of its releases for which PyPI has only source that uv could not build.
        self.awaited: Mapping[str, Collection[str]] = {}
        self._forbidding: list[str] | None = None  # of pip's extra indexes, once they are asked

    def resolve(self, problem: UvProblem) -> list[PylockPackage]:
        if self._forbidding is None:
            uv = find_uv_bin()
            self._forbidding = pip_indexes.check_they_answer(self._env, uv, sys.executable)
        try:
            return self._resolve(problem, uncached=False)
        except DamagedCacheError as damaged:
            try:
                return self._resolve(problem, uncached=True)
            except UnresolvableError:
                if self.indexes.offline:  # where the cache was all that there is
                    raise damaged from None
                raise

    def _resolve(self, problem: UvProblem, *, uncached: bool) -> list[PylockPackage]:
        with scratch_dir() as folder:
            output = folder / "pylock.toml"
            seed = {"lock-version": "1.0", "created-by": "gpustack"}
            output.write_text(tomli_w.dumps({**seed, "packages": self._preferred}))
            result = self._compile(problem, output, uncached=uncached)
            self._check_pins_readable(result.stderr)
            result = result._replace(stderr=re.sub(r"(?m)^WARN .*\n", "", result.stderr))
            written = msgspec.toml.decode(output.read_bytes()) if result.ok else {}
            packages = written.get("packages", [])
            if not uncached:
                names = [each["name"] for each in packages] + re.findall(r"[\w-]+", result.stderr)
                self._check_cached_metadata(problem, set(names))
            if result.ok:
                return [_with_absolute_paths(package, folder) for package in packages]
        _raise_if_unsolved(result.stderr)
        if flag := _flag_to_avoid_build(problem, result.stderr):
            return self.resolve(replace(problem, flags=(*problem.flags, flag)))
        raise tool_error("Could not lock", result.stderr)

    def annotate(self, problem: UvProblem) -> str:
        """Return a line for each package, which ends in `# via` and those that require it."""
        with scratch_dir() as folder:
            output = folder / "requirements.txt"
            problem = replace(problem, flags=(*problem.flags, "--annotation-style=line"))
            result = self._compile(problem, output, uncached=False)
            if result.ok:
                return output.read_text(encoding="utf-8")
        _raise_if_unsolved(result.stderr)
        raise tool_error("Could not lock", result.stderr)

    def _compile(self, problem: UvProblem, output: Path, *, uncached: bool) -> process.Result:
        """Run `uv pip compile`, with its inputs written beside `output`."""
        folder = output.parent
        options = ["--no-index"] * self.indexes.no_index
        links = (*self.indexes.find_links, *problem.links, *self._stand_ins(folder / "awaited"))
        env = self._env | uv_links(links) | _logins(problem.homes)
        env |= {"UV_CACHE_DIR": str(folder / "cache")} if uncached else {}
        args = [
            find_uv_bin(), "--no-config", "--color=never", "pip", "compile", "--quiet",
            _write(folder / "requirements.in", [*options, *problem.requirements]),
            *_write_homes(folder / "pyproject.toml", problem.homes),
            "--constraints", _write(folder / "constraints.txt", problem.constraints),
            "--excludes", _write(folder / "excludes.txt", problem.excludes),
            "--output-file", str(output), *self._platform(), *problem.flags,
        ]  # fmt: skip
        return process.run(args, timeout_s=None, env=env | _WARNINGS, cwd=folder)

    def _check_cached_metadata(self, problem: UvProblem, names: Collection[str]) -> None:
        indexes = self.indexes
        places = (*indexes.find_links, *problem.links, *indexes.extra_index_urls, indexes.index_url)
        sources = (*map(as_url, filter(None, places)), *problem.requirements)
        if not any("file:" in each for each in sources):
            return
        args = [find_uv_bin(), "--no-config", "--color=never", "cache", "dir"]
        said = process.run(args, timeout_s=None, env=self._env)
        if said.ok and (path := first_damaged(Path(said.stdout.rstrip("\n")).absolute(), names)):
            raise DamagedCacheError(
                f"Could not lock: `{path}` is not as its wheel's RECORD says", CACHE_HINT
            )

    def _check_pins_readable(self, said: str) -> None:
        """uv passes over a release whose file it cannot read, which would move a pin."""
        for each in self._preferred:
            pin = f"{each['name']}=={each['version']}"
            if found := re.search(rf"`{re.escape(pin)}` (has (an )?invalid .*)", said):
                raise UnavailableError(
                    f"The file of the pinned {pin} {found[1]}",
                    "It may have been altered on its way: try again, and check the mirror. "
                    "`--upgrade` lets the pin go.",
                )

    def check_none_forbade(self, packages: Sequence[PylockPackage]) -> None:
        """Raise for an extra index of pip's that answers 403 for every one of these packages.

        Some say that of a package which they lack. One that says nothing else refuses the login.
        """
        for url in self._forbidding or ():
            client = IndexClient(self.indexes)
            if all(client.forbids(url, package["name"]) for package in packages):
                raise UnavailableError(
                    f"The index {url} answers 403 Forbidden for every package",
                    f"Check its login. {pip_indexes.HINT}",
                )

    def finds(self, requirement: str, homes: tuple[PinnedIndex, ...] = ()) -> bool:
        try:
            self.resolve(UvProblem(requirements=(requirement,), flags=("--no-deps",), homes=homes))
        except UnresolvableError:
            return False
        return True

    def _stand_ins(self, folder: Path) -> list[str]:
        folder.mkdir()
        for name, versions in self.awaited.items():
            for version in versions:
                write_stub(folder, name, version, ())
        return [str(folder)] * any(self.awaited.values())

    def _platform(self) -> Sequence[str]:
        host, python = self.host, sys.executable
        # uv takes whether wheels must be free-threaded from the interpreter that it is given.
        if host.free_threaded != ("t" in sys.abiflags):
            python = find_python(host.python_label, uv=None, env=self._env, progress=print)
        minor = host.glibc.minor if host.glibc else _UNKNOWN_GLIBC_MINOR
        policy = max((known for known in _MANYLINUX_MINORS if known <= minor), default=17)
        return (
            f"--python={python}",
            f"--python-version={host.python_minor}",
            f"--python-platform={host.machine}-manylinux_2_{policy}",
        )


def _raise_if_unsolved(stderr: str) -> None:
    """Raise for a refused login, or for requirements that uv has proved to have no solution."""
    if error := login_error("Could not lock", stderr):
        raise error
    _, unsolved, why = stderr.partition("No solution found when resolving dependencies")
    if unsolved:
        why = " ".join(re.sub(r"^\W*cause:", "", why).split())
        raise UnresolvableError(why.replace(f"{_PROJECT} depends on", "you require"))


def _flag_to_avoid_build(problem: UvProblem, output: str) -> str | None:
    """uv gives up at the first dependency that fails to build, though a wheel of it might do."""
    unbuilt = re.search(r"Failed to (?:download and )?build\s+`([\w.-]+)==", output)
    if not unbuilt or any(flag.startswith("--no-binary") for flag in problem.flags):
        return None
    asked = any(re.match(rf"{unbuilt[1]}(?![\w.-])", line) for line in problem.requirements)
    flag = f"--only-binary={unbuilt[1]}"
    return None if asked or flag in problem.flags else flag


def _write_homes(path: Path, homes: Sequence[PinnedIndex]) -> list[str]:
    """uv ties a package to an index only as a project's direct dependency."""
    if not homes:
        return []
    project = {"name": _PROJECT, "version": "0", "dependencies": [h.name for h in homes]}
    indexes = [
        {"name": f"home{number}", "url": bare(home.url), "explicit": True}
        | {"format": "flat" if home.flat else "simple"}
        for number, home in enumerate(homes)
    ]
    sources = {home.name: {"index": f"home{number}"} for number, home in enumerate(homes)}
    # As a workspace of its own, it takes nothing from a project above the temporary folder.
    uv = {"index": indexes, "sources": sources, "workspace": {}}
    path.write_text(tomli_w.dumps({"project": project, "tool": {"uv": uv}}), encoding="utf-8")
    return [str(path)]


def _logins(homes: Sequence[PinnedIndex]) -> dict[str, str]:
    return {
        f"UV_INDEX_HOME{number}_{part}": unquote(value)
        for number, url in enumerate(urlsplit(home.url) for home in homes)
        for part, value in (("USERNAME", url.username), ("PASSWORD", url.password))
        if value
    }


def _write(path: Path, lines: Iterable[str]) -> str:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return str(path)


def files_of(package: PylockPackage) -> list[dict[str, Any]]:
    """What an installer may fetch for the package: its wheels, or failing those its source."""
    return package.get("wheels") or [package[key] for key in ("archive", "sdist") if key in package]


def location(file: dict[str, Any]) -> str:
    return as_url(file.get("url") or file["path"])


def file_name(file: dict[str, Any]) -> str:
    return file.get("name") or unquote(urlsplit(location(file)).path.rpartition("/")[2])


def _with_absolute_paths(package: PylockPackage, base: Path) -> PylockPackage:
    for table in (*files_of(package), package.get("directory", {})):
        if "path" in table:
            table["path"] = str((base / table["path"]).resolve())
    return package
