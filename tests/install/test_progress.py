"""What an install says while it works, with and without `--verbose`."""

import shutil
import zipfile

import pytest

from tests.support.binaries import write_wheel
from tests.support.installers import installer
from tests.support.world import T4


def add_wheel_of(world, name, size_mib):
    path = write_wheel(world.pypi, name, "1.0")
    with zipfile.ZipFile(path, "a") as wheel:
        wheel.writestr(f"{name}.bin", bytes(size_mib << 20), zipfile.ZIP_STORED)


def lines_of_uv(ran):
    return [line for line in ran.stderr.splitlines() if line.startswith(("Download", "Prepared"))]


@pytest.mark.slow
@pytest.mark.parametrize("tool", ["gpustack", "uv"])
def test_only_a_long_download_is_announced(world, tool):
    world.add_stack()
    add_wheel_of(world, "small", 2)
    add_wheel_of(world, "large", 101)
    assert world.resolve(*T4, "small", "large").status == 0
    install = installer(world, tool)

    ran = install()
    assert (ran.status, lines_of_uv(ran)) == (0, ["Downloading large (101 MiB)"]), ran

    shutil.rmtree(world.venv)
    shutil.rmtree(world.root / "uv-cache")
    ran = install("--verbose")
    assert "Downloading small" in ran.stderr
    assert "Prepared" in ran.stderr


@pytest.mark.slow
def test_script_counts_many_new_packages_unless_verbose(world):
    world.add_stack()
    names = [f"extra{number}" for number in range(10)]
    for name in names:
        write_wheel(world.pypi, name, "1.0")
    assert world.resolve(*T4, *names).status == 0
    install = installer(world, "uv")

    ran = install()
    assert f"+ {len(world.pins())} new packages" in ran.stderr
    assert "extra0" not in ran.stderr

    shutil.rmtree(world.venv)
    assert "+ extra0 1.0" in install("--verbose").stderr
