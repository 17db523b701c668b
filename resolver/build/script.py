"""A plan as a bash script. It is what `--dry-run` prints, and what a real build runs."""

from collections.abc import Iterator, Sequence
from shlex import join, quote
from typing import NamedTuple

from resolver.build.facts import BuildTools
from resolver.build.machine import CONDAS
from resolver.build.plan import BuildPlan
from resolver.build.releases import within
from resolver.model.indexes import Indexes
from resolver.runtime.index.mirrors import as_url
from resolver.runtime.redaction import public

STEP = "==> "
_ALWAYS = ("ninja", "numpy", "packaging", "pip", "setuptools", "wheel")
# Each of these can add cards or PTX to what nvcc is asked for.
_STEERING = ("NVCC_FLAGS", "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "CUDAARCHS", "CUDAFLAGS")

_START = f"""\
set -euo pipefail
shopt -s nullglob
step() {{ echo "{STEP}$*" >&2; }}
fail() {{ echo "error: $*" >&2; exit 1; }}
need() {{ command -v "$1" >/dev/null || fail "$1 is missing"; }}

work=${{1:-$(mktemp -d)}}
mkdir -p "$work"
work=$(cd "$work" && pwd)
[[ -z $(ls -A "$work") ]] || fail "$work is not empty"
extra=$work/extra
mkdir -p "$work"/{{dist,source,tmp}} "$extra"/{{include,lib}}
uv=${{UV:-uv}}
unset PYTHONPATH PIP_CONSTRAINT UV_CONSTRAINT UV_OVERRIDE UV_TORCH_BACKEND"""

_FILL_IN = """\
# A toolkit may lack headers that torch's own include, such as cusparse.h, and NVIDIA's wheels
# have no unversioned libraries to link against. Take both from the wheels that came with torch.
for file in "$beside_torch"/nvidia/*/include/*; do
  [[ -e $headers/${file##*/} ]] || ln -sfn "$file" "$extra/include/"
done
for file in "$beside_torch"/nvidia/*/lib/lib*.so.*; do
  name=${file##*/}
  ln -sfn "$file" "$extra/lib/$name"
  ln -sfn "$file" "$extra/lib/${name%%.so.*}.so"
done"""


class ScriptSetting(NamedTuple):
    """What the script needs beside the plan."""

    indexes: Indexes
    requirements: Sequence[str]  # the user's, for the scratch environment
    kept_python: str | None  # the interpreter whose torch is built for
    afterwards: Sequence[Sequence[str]]  # gpustack's arguments


def render_script(plan: BuildPlan, tools: BuildTools, setting: ScriptSetting) -> str:
    parts = (
        _heading(plan, setting),
        [_START],
        _preamble(plan, setting),
        _conda(plan, tools),
        _environment(plan, tools, setting),
        _toolkit(plan, tools),
        _source(plan),
        _compile(plan),
    )
    return "\n\n".join(filter(None, map("\n".join, parts))) + "\n"


def _heading(plan: BuildPlan, setting: ScriptSetting) -> Iterator[str]:
    kind = "generic recipe" if plan.recipe.generic else "recipe"
    yield "#!/usr/bin/env bash"
    yield f"# Builds {plan.release} for {plan.torch} and Python {plan.hosts[0].python_label},"
    yield f"# with CUDA {plan.toolkit.cuda} and machine code for {plan.arch_list} alone."
    yield f"# This {kind} is {'proved' if plan.proved else 'unproved'}. It needs no GPU."
    yield "#"
    yield "# Usage: bash SCRIPT [EMPTY_FOLDER]. UV, PYTHON and CONDA name other programs to use."
    yield "# Then, with the wheel in a folder WHEELS:"
    for args in setting.afterwards:
        yield f"#   gpustack {join(args)}".replace("\n", "\n# ")


def _preamble(plan: BuildPlan, setting: ScriptSetting) -> Iterator[str]:
    host, indexes = plan.hosts[0], setting.indexes
    python = setting.kept_python or f"python{host.python_label}"
    yield f"python=${{PYTHON:-{quote(python)}}}"
    yield f"archs={quote(plan.arch_list)}"
    if plan.folder:
        yield f"toolkit={quote(str(plan.folder))}"
        # For a script that is run on another machine. Both versions are checked below.
        yield "[[ -x $toolkit/bin/nvcc ]] || toolkit=${CUDA_HOME:-/usr/local/cuda}"
    if plan.compiler:
        yield f"CXX={quote(plan.compiler.cxx)} CC={quote(plan.compiler.cc)}"
        yield 'command -v "$CXX" >/dev/null || CXX=g++ CC=gcc'
    links = [as_url(public(link)) for link in indexes.find_links]
    own = [url for url in indexes.extra_index_urls if url not in indexes.pip_extra_index_urls]
    extras = " ".join(map(public, own))
    defaults = {
        "UV_DEFAULT_INDEX": public(indexes.index_url or ""),
        "PIP_INDEX_URL": public(indexes.index_url or ""),
        "UV_INDEX": extras,
        "PIP_EXTRA_INDEX_URL": extras,
        "UV_FIND_LINKS": ",".join(link.replace(",", "%2C") for link in links),
        "PIP_FIND_LINKS": " ".join(links),
        "UV_OFFLINE": "1" * indexes.offline,
        "PIP_NO_INDEX": "1" * (indexes.offline or indexes.no_index),
    }
    for name, value in defaults.items():
        if value:
            yield f"[[ -n ${{{name}:-}} ]] || export {name}={quote(value)}"
    yield f'[[ $(uname -m) == {quote(host.machine)} ]] || fail "this builds on {host.machine} only"'
    needed = ['"$uv"', *['"$CXX"'] * bool(plan.compiler)]
    needed += ['"$toolkit/bin/nvcc"'] * bool(plan.folder)
    yield from (f"need {program}" for program in needed)


def _conda(plan: BuildPlan, tools: BuildTools) -> Iterator[str]:
    conda, machine = tools.conda, plan.hosts[0].machine
    packages = list(conda.packages) * (plan.origin == "conda")
    packages += conda.compiler * (plan.compiler is None)
    if not packages:
        return
    fitting = (each for each in conda.sysroots if plan.glibc and each <= plan.glibc)
    values = {
        "cuda": plan.toolkit.cuda,
        "gcc": plan.gcc,
        "glibc": max(fitting, default=min(conda.sysroots)),
        "platform": conda.machines[machine].platform,
    }
    what = [f"CUDA {plan.toolkit.cuda}"] * (plan.origin == "conda")
    what += [f"GCC {plan.gcc}"] * (plan.compiler is None)
    yield f'step "Installing {" and ".join(what)} from conda-forge"'
    yield f"conda=${{CONDA:-$({' || '.join(f'command -v {n}' for n in CONDAS)} || echo conda)}}"
    if plan.origin != "conda":
        yield 'if ! command -v "$conda" >/dev/null; then CXX=g++ CC=gcc; else'
    yield from ['need "$conda"'] * (plan.origin == "conda")
    yield '"$conda" create -y -q --prefix "$work/conda" --override-channels -c conda-forge \\'
    yield f"  {join(each.format(**values) for each in packages)}"
    if plan.compiler is None:
        prefix = f"$work/conda/bin/{machine}-conda-linux-gnu"
        yield f'CXX="{prefix}-g++" CC="{prefix}-gcc"'
    yield from ["fi"] * (plan.origin != "conda")


def _environment(plan: BuildPlan, tools: BuildTools, setting: ScriptSetting) -> Iterator[str]:
    torch, cuda = plan.torch, plan.toolkit.cuda
    wanted = [*_ALWAYS, *setting.requirements]
    wanted += [
        r for need in tools.torch if within(torch.version, need.versions) for r in need.requires
    ]
    wanted += [limit for trap in torch.traps for limit in trap.limits if limit.startswith("numpy")]
    if plan.origin == "wheels":
        wanted += [each.format(cuda=cuda, major=cuda.major) for each in tools.wheels.packages]
    install = '"$uv" pip install --python "$work/env"' + " --no-index" * setting.indexes.no_index
    yield f'step "Making a scratch environment with {torch}"'
    yield '"$uv" venv --no-project --python "$python" "$work/env"'
    yield 'PATH="$work/env/bin:$PATH"'
    if setting.kept_python or plan.origin == "wheels":
        yield """site=$(python -c 'import sysconfig; print(sysconfig.get_path("platlib"))')"""
    if setting.kept_python:
        yield "# torch is read where it is installed, and nothing is written there."
        yield """"$python" -E -c 'import sys; print(*sys.path[1:], sep="\\n")' >"$site/kept.pth\""""
        yield 'echo torch >"$work/kept.txt"'
        yield "export PYTHONDONTWRITEBYTECODE=1"
        install += ' --excludes "$work/kept.txt"'
    else:
        wanted.insert(0, f"torch==={torch.version}")
    if torch.source == "pytorch":
        yield f"torch_index=${{TORCH_INDEX_URL:-{quote(public(setting.indexes.torch_index_url))}}}"
        page = f"$torch_index/{torch.version.local}/torch/"
        yield f'UV_FIND_LINKS="{page}${{UV_FIND_LINKS:+,$UV_FIND_LINKS}}" \\'
    yield f"{install} \\"
    yield from _wrapped([quote(each) for each in dict.fromkeys(wanted)])
    yield "found=$(python -c 'import torch; print(torch.version.cuda, torch.__file__)' | tail -n 1)"
    yield f'[[ $found == "{torch.cuda} "* ]] || fail "torch is for CUDA ${{found%% *}}"'
    yield 'beside_torch=$(dirname "$(dirname "${found#* }")")'


def _toolkit(plan: BuildPlan, tools: BuildTools) -> Iterator[str]:
    cuda, top = plan.toolkit.cuda, plan.toolkit.max_gcc
    yield f'step "Setting up CUDA {cuda}"'
    if plan.origin == "wheels":
        yield f'toolkit="$site/{tools.wheels.folder.format(major=cuda.major)}"'
        yield 'for file in "$toolkit"/lib/lib*.so.*; do ln -sfn "$file" "${file%.so.*}.so"; done'
        yield 'ln -sfn lib "$toolkit/lib64"'
    if plan.origin == "conda":
        target = tools.conda.machines[plan.hosts[0].machine].target
        yield 'toolkit="$work/conda"'
        yield f'headers="$toolkit/targets/{target}/include"'
        yield "# conda-forge keeps these apart, and torch looks where NVIDIA's installer puts them."
        yield 'mkdir -p "$toolkit/include"'
        yield 'for file in "$headers"/*; do'
        yield '  [[ -e $toolkit/include/${file##*/} ]] || ln -s "$file" "$toolkit/include/"'
        yield "done"
        yield f'[[ -e $toolkit/lib64 ]] || ln -s targets/{target}/lib "$toolkit/lib64"'
    else:
        yield 'headers="$toolkit/include"'
    yield f'[[ $("$toolkit/bin/nvcc" --version) == *"release {cuda},"* ]] ||'
    yield f'  fail "$toolkit is not CUDA {cuda}"'
    yield 'gcc=$("$CXX" -dumpversion | cut -d . -f 1)'
    yield f'((gcc >= {plan.min_gcc} && gcc <= {top})) || fail "$CXX is GCC $gcc; take {plan.gcc}"'
    yield _FILL_IN


def _source(plan: BuildPlan) -> Iterator[str]:
    yield f'step "Fetching the source of {plan.release}"'
    yield 'cd "$work/source"'
    yield "# pip runs setup.py to read the version, and an extension's asks for the toolkit."
    yield 'CUDA_HOME="$toolkit" TORCH_CUDA_ARCH_LIST="$archs" PATH="$PATH:$toolkit/bin" \\'
    yield "  python -m pip download --no-deps --no-build-isolation --dest . \\"
    yield f"  {join(['--no-binary', plan.recipe.name, plan.release.requirement])}"


def _compile(plan: BuildPlan) -> Iterator[str]:
    env = {
        "PATH": "$work/env/bin:$toolkit/bin:$PATH",
        "TMPDIR": "$work/tmp",
        "CUDA_HOME": "$toolkit",
        "CUDA_BIN_PATH": "$toolkit",
        "CUDACXX": "$toolkit/bin/nvcc",
        "CUDAHOSTCXX": "$CXX",
        "CXX": "$CXX",
        "CC": "$CC",
        "CPATH": "$extra/include",
        "LIBRARY_PATH": "$extra/lib",
        "CMAKE_INCLUDE_PATH": "$extra/include",
        "CMAKE_LIBRARY_PATH": "$extra/lib",
        "FORCE_CUDA": "1",
        **plan.recipe.env,
        **plan.release.rules.env,
    }
    yield f'step "Compiling {plan.release} for $archs"'
    if plan.recipe.generic:
        yield "# Your other variables reach the build, as it may have settings of its own."
        yield f"env {' '.join(f'-u {name}' for name in _STEERING)} \\"
    else:
        yield "# Nothing else is inherited: it could add cards or PTX, and a build may print it."
        yield 'env -i HOME="${HOME:-$work}" LANG=C.UTF-8 PYTHONDONTWRITEBYTECODE=1 \\'
        yield '  ${LD_LIBRARY_PATH:+"LD_LIBRARY_PATH=$LD_LIBRARY_PATH"} \\'
        yield '  ${MAX_JOBS:+"MAX_JOBS=$MAX_JOBS"} \\'
    yield f"  TORCH_CUDA_ARCH_LIST={quote(plan.arch_list)} \\"
    yield from (f'  {name}="{value}" \\' for name, value in env.items())
    yield "  python -m pip wheel --verbose --no-deps --no-build-isolation --no-index \\"
    yield '  --no-cache-dir --wheel-dir "$work/dist" ./*'
    yield 'ls "$work"/dist/*.whl'


def _wrapped(words: Sequence[str]) -> Iterator[str]:
    line = " "
    for word in words:
        if line.strip() and len(line) + len(word) > 96:
            yield f"{line} \\"
            line = " "
        line += f" {word}"
    yield line
