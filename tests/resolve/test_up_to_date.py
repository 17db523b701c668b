"""`resolve --install` with nothing to change, and the work that an install does ahead."""

import os
import shutil
import subprocess
import sys

import pytest

from resolver.runtime import precompile
from tests.support.binaries import write_wheel
from tests.support.in_place import tool_wheel
from tests.support.prefixes import Prefix
from tests.support.world import T4, fbgemm_wheel, snapshot


def again(world, *args, **env):
    """Whether it asked the index, and whether it installed."""
    world.index.requests.clear()
    ran = world.resolve("--install", *args, **env)
    assert (ran.status, ran.data["verify"]["status"]) == (0, "passed"), ran
    return bool(world.index.requests), "holds this lock already" not in ran.stderr


@pytest.mark.slow
@pytest.mark.parametrize("in_place", [False, True])
def test_only_the_kernels_run_until_a_file_is_altered(world, in_place):
    world.add_stack()
    world.plug_in()
    world.index.caching = "max-age=3600"
    root = Prefix(world, "conda").root if in_place else world.venv
    first = world.resolve("--install", "--venv", root)
    before = snapshot(root), snapshot(world.lock)
    world.index.requests.clear()
    second = world.resolve("--install", "--venv", root)
    assert (world.index.requests, snapshot(root), snapshot(world.lock)) == ([], *before)
    same = ("verify", "warnings", "stack", "lock", "venv")
    assert [second.data[key] for key in same] == [first.data[key] for key in same]

    path = next(root.glob("lib/*/site-packages/torch/version.py"))
    os.link(path, world.root / "as-another-environment-would")
    assert again(world, "--venv", root, UV_OFFLINE="1") == (False, False)
    # Through the link, this alters uv's cache too.
    sound, about = path.read_bytes(), path.stat()
    path.write_bytes(sound.replace(b"2.8.0", b"2.8.9"))
    os.utime(path, ns=(about.st_atime_ns, about.st_mtime_ns))
    assert "torch/version.py (changed)" in world.resolve("--install", "--venv", root).stderr
    ran = world.resolve("--install", "--venv", root, "--force")
    assert (path.read_bytes(), "damaged-cache" in ran.codes("warnings")) == (sound, True)


@pytest.mark.slow
def test_changed_input_is_noticed(world):
    world.add_stack()
    world.plug_in()
    tool_wheel(world.pypi, "1")
    listing = world.project / "requirements.txt"
    listing.write_text("")
    again(world, "-r", listing)
    listing.write_text("tool")
    assert again(world, "-r", listing) == (True, True)

    lock = snapshot(world.lock)
    (world.lock / "pylock.toml").unlink()
    assert (again(world, "-r", listing), snapshot(world.lock)) == ((True, False), lock)
    assert again(world, "-r", listing, "--upgrade") == (True, False)
    world.add(fbgemm_wheel(world.house, targets="sm_75"))
    assert again(world, "-r", listing) == (True, True)

    site = next(world.venv.glob("lib/*/site-packages"))
    (site / "mine.pth").touch()
    assert world.resolve("--install", "-r", listing).status == 2
    (site / "mine.pth").unlink()
    shutil.rmtree(site / "tool/v1")
    assert again(world, "-r", listing) == (True, True)
    world.unplug()
    assert world.resolve(*T4, "--install", "-r", listing, "--require-gpu").status == 3


@pytest.mark.slow
def test_large_packages_join_the_small_ones_with_their_scripts(world):
    world.add_stack()
    files = {"nvidia/large.py": "import sys\ndef main():\n    print(sys.prefix)\n"}
    write_wheel(world.pypi, "nvidia-large", "1", files, script="large = nvidia.large:main")
    write_wheel(world.pypi, "small", "1", {"nvidia/small.py": ""})
    assert world.resolve(*T4, "nvidia-large", "small", "--install").status == 0
    assert world.run(world.venv / "bin/large").stdout == f"{world.venv}\n"
    assert world.python("import nvidia.small, torch; print(torch.__version__)") == "2.8.0"


def test_what_is_imported_is_compiled_and_not_run(tmp_path):
    files = {
        "top/__init__.py": "from . import a\nimport other.deep\nraise SystemExit(5)",
        "top/a/__init__.py": "from ..b import (\n    c,\n)\ndef f():\n    import unused",
        "top/b/__init__.py": "import broken",
        "top/b/c.py": "",
        "other/deep.py": "",
        "broken.py": "(",
        "unused.py": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    subprocess.run([sys.executable, "-I", "-S", precompile.__file__, tmp_path, "top"], check=True)
    compiled = {p.parents[1] / f"{p.name.partition('.')[0]}.py" for p in tmp_path.rglob("*.pyc")}
    assert compiled == {tmp_path / name for name in files if "/" in name}


def test_download_that_cannot_be_read_moves_no_pin(world):
    world.add_stack()
    world.resolve(*T4)
    before, wheel = snapshot(world.lock), next(world.pypi.glob("numpy-2.1.0-*"))
    sound = wheel.read_bytes()
    altered = sound.replace(b".dist-info", b".dust-info")
    world.index.spoil = lambda handler, body: body == sound and not handler.answer(200, altered)
    ran = world.resolve(*T4)
    assert (ran.status, snapshot(world.lock)) == (3, before), ran
    assert "numpy==2.1.0" in ran.data["message"]
