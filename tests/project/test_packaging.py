"""gpustack outside its checkout, and its installer on the oldest Python that it installs for."""

import os
import platform
import sys
import zipfile
from pathlib import Path

import pytest

from resolver.runtime.environment.pythons import find_python
from resolver.runtime.errors import ProblemError
from tests.support.world import T4, fbgemm_wheel, torch_wheel, torchrec_wheel

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_wheel_brings_its_matrices_and_page(world):
    build = f"import os; os.chdir({str(ROOT)!r}); import hatchling.build as b; "
    world.run(sys.executable, "-c", build + f"b.build_wheel({str(world.root)!r})")
    site = world.root / "site"
    with zipfile.ZipFile(next(world.root.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    where = "from resolver import paths; print(paths.matrices_dir())"
    found = world.run(sys.executable, "-c", where, PYTHONPATH=str(site)).stdout.strip()
    assert found == str(site / "resolver/matrices")
    assert sorted(os.listdir(found)) == sorted(os.listdir(ROOT / "matrices"))
    shipped = {path.name for path in site.glob("resolver/matrix/coverage.*")}
    assert shipped == {path.name for path in ROOT.glob("resolver/matrix/coverage.*")}
    assert (site / "resolver/lock/install.sh").is_file()
    ran = world.resolve(*T4, "--dry-run", "--python", "3.11", PYTHONPATH=str(site))
    assert ran.data["status"] == "ok"


@pytest.mark.slow
def test_install_sh_runs_on_python_3_7(world):
    try:
        python = find_python("3.7", uv=None, env=os.environ, progress=print)
    except ProblemError:
        pytest.skip("Python 3.7 is not installed")
    (world.tools / "python3").symlink_to(python)
    world.plug_in()
    house, tag = world.house, f"cp37-cp37m-manylinux_2_17_{platform.machine()}"
    world.add(torch_wheel(house, tag=tag), fbgemm_wheel(house, tag=tag), torchrec_wheel(house))
    assert world.resolve("--python", "3.7").status == 0
    index = ["--index-url", world.env["UV_DEFAULT_INDEX"], "--find-links", world.house]
    ran = world.run("sh", world.lock / "install.sh", *index)
    assert (ran.status, ran.stdout.partition(":")[0]) == (0, "passed"), ran
    assert world.python("import sys; print(sys.version_info[:2])") == "(3, 7)"
