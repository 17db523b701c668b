"""Write docs/disagreements.md: matrices/documented.yaml set against PyPI's measured wheels."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from packaging.version import Version

from resolver import paths
from resolver.catalog.files import MatrixFile, parse_matrix
from resolver.catalog.load import matrix_paths
from resolver.model.build import Build, Target, count_targets, parse_targets
from resolver.model.catalog import Documented
from resolver.model.nvidia import Architecture
from resolver.rules.gpu import compiles_for, main_targets, runs_natively

PAGE = Path(__file__).parents[1] / "docs" / "disagreements.md"
_TEMPLATE = """\
# Where upstream's documents and its wheels disagree

```sh
gpustack inspect fbgemm-gpu==1.5.0 --gpu t4 --driver 580    # read a wheel for yourself
```

The documents of FBGEMM and PyTorch are set here against the x86_64 wheels on PyPI: their GPU
targets, CUDA versions and Pythons. Of {compared} releases compared, {differing} disagree.
gpustack decides by the wheels. The PyTorch index has builds of its own, which may hold more.

| Release | The documents list | The wheel on PyPI | Effect | Source |
| --- | --- | --- | --- | --- |
{rows}

A wheel holds a target when at least half of its fat binaries do. A target that the documents
themselves leave to the PyTorch index is no disagreement.

## The other releases

| Result | Releases |
| --- | --- |
| They agree | {agreeing} |
| No claim is recorded | {undocumented} |

## Sources

{sources}

`python scripts/write_disagreements.py` writes this page from `matrices/documented.yaml` and the
measured rows. Edit those, not the page.
"""

Difference = tuple[str, str, str]  # the claim, what was measured, and the effect


def render(matrices: Sequence[MatrixFile]) -> str:
    claims = [claim for matrix in matrices for claim in matrix.documented]
    families = next(matrix.nvidia for matrix in matrices if matrix.nvidia).architectures
    every = (build for matrix in matrices for build in matrix.builds if not build.companion)
    builds = [build for build in every if build.source == "pypi" and build.fatbins]
    sources = list(dict.fromkeys(source for claim in claims for source in claim.references))
    rows: list[str] = []
    agreeing: list[Build] = []
    differing: list[Build] = []
    undocumented = []
    for build in sorted(builds, key=lambda build: (build.name, build.version)):
        claim = next((claim for claim in claims if _is_about(claim, build)), None)
        if claim is None:
            undocumented.append(build)
            continue
        found = [*_targets(claim, build, families), *_cuda(claim, build), *_pythons(claim, build)]
        (differing if found else agreeing).append(build)
        cited = ", ".join(str(sources.index(source) + 1) for source in claim.references)
        rows += [f"| {' | '.join([str(build), *difference, cited])} |" for difference in found]
    return _TEMPLATE.format(
        compared=len(agreeing) + len(differing),
        differing=len(differing),
        rows="\n".join(rows),
        agreeing=_releases(agreeing),
        undocumented=_releases(undocumented),
        sources="\n".join(f"{at}. {source}" for at, source in enumerate(sources, 1)),
    )


def _is_about(claim: Documented, build: Build) -> bool:
    release = claim.version.release
    return claim.name == build.name and build.version.release[: len(release)] == release


def _targets(
    claim: Documented, build: Build, families: Sequence[Architecture]
) -> Iterator[Difference]:
    excepted = parse_targets(claim.not_on_pypi or "")
    claimed = [target for target in parse_targets(claim.targets) if target not in excepted]
    held, counts = main_targets(build.fatbins or {}), count_targets(build.fatbins or {})

    def only(these: Sequence[Target], those: Sequence[Target]) -> str:
        cards = (f for f in families if _serves(these, f.sm) and not _serves(those, f.sm))
        return ", ".join(f"{family.name} {family.sm}" for family in cards)

    if absent := [target for target in claimed if target not in held]:
        total = sum((build.fatbins or {}).values())
        few = [f"`{t}` in only {counts[t]} of {total} fat binaries" for t in absent if t in counts]
        if lost := only(claimed, held):
            effect = f"No code for {lost}"
        elif any(target.ptx for target in absent):
            effect = "No PTX for a later generation of cards to compile"
        else:
            effect = "None: another target serves those cards"
        yield _code(absent), "; ".join([f"holds {_code(held)}", *few]), effect
    if extra := [target for target in held if target not in parse_targets(claim.targets)]:
        gained = only(held, claimed)
        effect = f"It also has code for {gained}" if gained else "None: it serves no further card"
        yield _code(claimed), f"also holds {_code(extra)}", effect


def _serves(targets: Iterable[Target], sm: Version) -> bool:
    return any(runs_natively(target, sm) or compiles_for(target, sm) for target in targets)


def _cuda(claim: Documented, build: Build) -> Iterator[Difference]:
    if claim.cuda and build.cuda:
        built = build.cuda.release  # its major alone, where no more could be read
        if all(cuda.release[: len(built)] != built for cuda in claim.cuda):
            yield f"CUDA {_listed(claim.cuda)}", f"is built for CUDA {build.cuda}", "Another CUDA"


def _pythons(claim: Documented, build: Build) -> Iterator[Difference]:
    built = sorted({Version(f"3.{t.split('-')[0][3:]}") for t in build.tags if t[:3] == "cp3"})
    if absent := [python for python in claim.python if python not in built]:
        listed = f"Python {_listed(absent)}"
        yield listed, f"is for Python {_listed(built)}", f"No wheel for {listed}"
    if claim.python and (extra := [python for python in built if python not in claim.python]):
        more = f"Python {_listed(extra)}"
        yield f"Python {_listed(claim.python)}", f"is also for {more}", f"It installs on {more}"


def _code(targets: Iterable[Target]) -> str:
    return ", ".join(f"`{target}`" for target in targets)


def _listed(versions: Iterable[Version]) -> str:
    return ", ".join(map(str, versions))


def _releases(builds: Sequence[Build]) -> str:
    names = dict.fromkeys(build.name for build in builds)
    lists = (f"{name} {_listed(b.version for b in builds if b.name == name)}" for name in names)
    return "; ".join(lists) or "none"


def shipped_matrices() -> list[MatrixFile]:
    """Without the user's refreshed overlay, so that the page is the same on every machine."""
    return [parse_matrix(path.read_bytes(), path) for path in matrix_paths(paths.matrices_dir())]


if __name__ == "__main__":
    paths.write_whole(PAGE, render(shipped_matrices()).encode())
