"""Folders that the user may not read, and programs that do not run, do not stop an install."""

import os
import shutil
import sys

import pytest
from uv import find_uv_bin

from resolver.runtime.index.uv_cache import with_usable_cache


@pytest.fixture
def unprivileged():
    """The start of a command that is held to the modes of files, even if root runs the tests."""
    if os.geteuid() != 0:
        return ()
    setpriv = shutil.which("setpriv")
    if setpriv is None:
        pytest.skip("setpriv is needed to keep root out of a folder")
    return (setpriv, "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all")


@pytest.mark.slow
def test_gpustack_and_install_sh_pass_over_what_they_cannot_use(world, unprivileged):
    world.plug_in()
    world.add_stack()
    closed, broken = world.root / "closed", world.root / "broken"
    (closed / ".pyenv/versions").mkdir(parents=True)
    broken.mkdir()
    (broken / "python3").write_bytes(b"\x7fELF and nothing more")
    (broken / "python3").chmod(0o755)
    (world.tools / "python3").symlink_to(os.path.realpath(sys.executable))
    (world.tools / "uv").symlink_to(find_uv_bin())
    for name in ("XDG_CACHE_HOME", "XDG_DATA_HOME", "UV_CACHE_DIR"):
        del world.env[name]
    world.env["HOME"] = str(closed)
    world.env["PYENV_ROOT"] = str(closed / ".pyenv")
    world.env["PATH"] = f"{closed}/bin:{broken}:{world.env['PATH']}"

    closed.chmod(0)
    try:
        if world.run(*unprivileged, "ls", closed).status == 0:
            pytest.skip("this user reads every folder")
        gpustack = (*unprivileged, sys.executable, "-m", "resolver")
        ran = world.run(*gpustack, "resolve", "--install", "--out", world.lock, *world.options)
        assert (ran.status, "damaged-cache" in ran.stderr) == (0, False), ran

        # The old environment's own interpreter is out of reach too.
        (world.venv / "bin/python").unlink()
        (world.venv / "bin/python").symlink_to(closed / ".pyenv/versions/3/bin/python")
        ran = world.run(*unprivileged, "sh", world.lock / "install.sh", "--find-links", world.house)
        assert (ran.status, ran.stdout.partition(":")[0]) == (0, "passed"), ran
    finally:
        closed.chmod(0o700)


def test_uv_goes_without_its_cache_only_where_the_default_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    usable, unusable = str(tmp_path / "new home"), str(tmp_path / "file")
    assert "UV_NO_CACHE" in with_usable_cache({"HOME": unusable})
    assert "UV_NO_CACHE" in with_usable_cache({"HOME": usable, "XDG_CACHE_HOME": unusable})
    assert "UV_NO_CACHE" not in with_usable_cache({"HOME": usable})
    assert "UV_NO_CACHE" not in with_usable_cache({"HOME": unusable, "XDG_CACHE_HOME": usable})
    assert "UV_NO_CACHE" not in with_usable_cache({"HOME": unusable, "UV_CACHE_DIR": usable})
