"""`gpustack bundle`, and installing a bundle with no index and no gpustack."""

import json
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import threading
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.support.binaries import NATIVE_TAG, library, write_wheel
from tests.support.projects import write_project
from tests.support.world import T4, fbgemm_wheel, snapshot, torch_wheel, torchrec_wheel

# A name that a shell, a URL and a requirements file would each read otherwise.
ODD = "my $(touch pwned) 'bundle' #1,%41\n"


def bundle(world, out="bundle", *args):
    world.index.requests.clear()
    return world.gpustack("bundle", world.lock, "--out", out, "--json", *world.options, *args)


def downloads(world):
    return sorted(p.rpartition("/")[2] for p in world.index.requests if p.endswith(".whl"))


def install(world, folder="bundle", **env):
    """Every index and cache is out of its reach."""
    world.index.requests.clear()
    ran = world.run("sh", f"{folder}/install.sh", UV_CACHE_DIR=str(world.root / "empty"), **env)
    assert world.index.requests == []
    return ran


@pytest.fixture
def locked(world):
    world.add_stack()
    world.plug_in()
    assert world.resolve().status == 0
    return world


def test_installs_and_verifies_from_its_own_files(locked):
    world, ran = locked, bundle(locked, ODD)
    assert (ran.status, ran.data["wheels"], ran.data["built"]) == (0, 5, [])
    assert any("driver 525" in need for need in ran.data["needs"])
    folder = world.project / ODD
    assert "Python" in (folder / "README.txt").read_text()
    subprocess.run(["sha256sum", "--check", "--quiet", "SHA256SUMS"], cwd=folder, check=True)
    shutil.rmtree(world.house)
    (folder / "bin/uv").chmod(0o644)
    write_wheel(folder / "wheels", "filelock", "3.0", {"stray.py": ""}, tag=NATIVE_TAG)
    (world.project / "links").mkdir()
    (world.project / "links/install.sh").symlink_to(folder / "install.sh")
    (world.project / "uv.toml").write_text("broken")
    broken = {"PIP_CONFIG_FILE": "uv.toml", "UV_HTTP_TIMEOUT": "x", "UV_FIND_LINKS": "gone"}
    done = install(world, "links", **broken)
    (world.project / "uv.toml").unlink()
    next(folder.glob("wheels/filelock*manylinux*")).unlink()
    assert (done.status, done.stdout.split(":")[0]) == (0, "passed"), done
    assert world.python("import torchrec; print(torchrec.__version__)") == "1.3.0"
    assert not list(world.root.rglob("pwned"))
    ran = world.gpustack("install", ODD, "--venv", "other", "--json")
    assert (ran.data["verify"]["status"], world.index.requests) == ("passed", [])


@pytest.mark.slow
def test_installs_where_no_interface_is_up(world):
    cut_off = ["unshare", "--map-root-user", "--net"]
    if not shutil.which("unshare") or world.run(*cut_off, "true").status:
        pytest.skip("needs `unshare`, and the right to make a network namespace")
    world.add(
        torch_wheel(world.house), fbgemm_wheel(world.house, cuda=None), torchrec_wheel(world.house)
    )
    assert world.resolve("--cpu", "torch==2.8.0").status == 0
    assert bundle(world).status == 0
    ran = world.run(*cut_off, "sh", "bundle/install.sh")
    assert (ran.status, ran.stdout.split(":")[0]) == (0, "passed"), ran


@pytest.mark.slow
def test_missing_or_altered_file_is_found_before_anything_changes(locked):
    world = locked
    bundle(world)
    assert install(world).status == 0
    before, folder = snapshot(world.venv), world.project / "bundle"
    numpy = next(folder.glob("wheels/numpy*"))
    listing = (folder / "SHA256SUMS").read_bytes()
    unlisted = b"".join(line for line in listing.splitlines(True) if b"numpy" not in line)
    for path, content, code in [
        (numpy, numpy.read_bytes() + b"x", "hash-mismatch"),
        (numpy, None, "file-missing"),
        (folder / "bin/uv", b"#!/bin/sh\ntouch ran\n", "hash-mismatch"),
        (folder / "requirements.txt", b"", "hash-mismatch"),
        (folder / "SHA256SUMS", None, "file-missing"),
        (folder / "SHA256SUMS", unlisted, "file-missing"),
    ]:
        kept = path.rename(world.root / "kept")
        if content is not None:
            path.write_bytes(content)
        ran = install(world)
        assert (ran.status, f"[{code}]" in ran.stderr) == (1, True), ran
        if path.name in ("uv", "SHA256SUMS"):
            assert world.gpustack("install", "bundle", "--json").data["code"] == code
        kept.replace(path)
    script = (folder / "install.sh").read_bytes()
    (folder / "install.sh").write_bytes(script[: len(script) // 2])
    assert install(world).status == 2
    (folder / "install.sh").write_bytes(script)
    assert snapshot(world.venv) == before
    assert {path.name for path in world.project.iterdir()} == {".venv", "bundle", "lock"}
    (folder / "SHA256SUMS").write_bytes(b"\xef\xbb\xbf" + listing.replace(b"\n", b"\r\n"))
    assert install(world).status == 0


@pytest.mark.slow
def test_goes_on_after_a_failure_and_mends_what_is_damaged(locked):
    world, wheel = locked, "numpy-2.1.0-py3-none-any.whl"
    hit = []

    def fail_once_filelock_is_in(path):
        if list(world.project.glob("bundle/**/filelock*")) and not hit:
            hit.append(world.index.failing.update({f"simple/{wheel}": 404}))

    world.index.on_request = fail_once_filelock_is_in
    assert bundle(world).status == 3
    assert not (world.project / "bundle/install.sh").exists()
    world.index.failing.clear()
    assert (bundle(world).status, set(downloads(world))) == (0, {wheel})
    whole = snapshot(world.project / "bundle")
    assert (bundle(world).status, world.index.requests) == (0, [])
    (world.project / "bundle/wheels" / wheel).write_bytes(b"cut")
    assert bundle(world).status == 0
    assert snapshot(world.project / "bundle") == whole


@pytest.mark.slow
def test_follows_a_new_lock_only_once_whole_and_keeps_the_users_files(locked):
    world = locked
    bundle(world)
    (world.project / "bundle/wheels/mine.whl").write_text("mine")
    folder = world.project / "bundle"
    before = snapshot(folder)
    rebuilt = write_wheel(world.pypi, "filelock", "3.0", {"filelock.py": "rebuilt = 1"})
    world.resolve("--upgrade", "numpy<2")

    def fail_once_filelock_is_in(_):
        if rebuilt.read_bytes() in map(Path.read_bytes, folder.rglob("filelock*")):
            world.index.failing["simple/numpy-1"] = 404

    world.index.on_request = fail_once_filelock_is_in
    assert bundle(world).status == 3
    assert {k: v for k, v in snapshot(folder).items() if not k.startswith(".")} == before
    world.index.on_request, world.index.failing = lambda _: None, {}
    assert bundle(world).status == 0
    names = {path.name for path in (world.project / "bundle/wheels").iterdir()}
    assert {n for n in names if n[:4] in ("nump", "mine")} == {
        "mine.whl",
        "numpy-1.26.4-py3-none-any.whl",
    }


@pytest.mark.slow
def test_second_run_waits_and_goes_on_from_one_that_is_killed(locked):
    world, stalled, free = locked, threading.Event(), threading.Event()

    def stall(_):
        if list(world.project.glob("bundle/**/filelock*")):
            stalled.set()
            free.wait(60)

    def start():
        args = [sys.executable, "-m", "resolver", "bundle", "lock", "--out=bundle", *world.options]
        return subprocess.Popen(args, cwd=world.project, env=world.env, stderr=subprocess.PIPE)

    world.index.on_request = stall
    with start() as first:
        stalled.wait(60)
        with start() as second:
            said = second.stderr.readline()
            first.kill()
            free.set()
            said += second.stderr.read()
    assert (second.returncode, said[:7], b"2 of 5 wheels" in said) == (0, b"Waiting", True)
    assert not list(world.project.glob("bundle/**/.*"))


@pytest.mark.slow
def test_built_wheel_is_taken_up_again_only_where_it_fits(world):
    source, tag = world.root / "packed", f"py3-none-manylinux_2_28_{platform.machine()}"
    write_project(source, "packed")
    backend = source / "backend.py"
    backend.write_text(backend.read_text().replace("py3-none-any", tag))
    with tarfile.open(world.pypi / "packed-0.1.tar.gz", "w:gz") as archive:
        archive.add(source, "packed-0.1")
    world.add_stack()
    assert world.resolve(*T4, "--glibc", "2.31", "packed").status == 0
    assert "glibc 2.28" in bundle(world).data["needs"][0]
    write_wheel(world.pypi, "packed", "0.1")
    assert world.resolve(*T4, "--glibc", "2.17", "--upgrade", "packed").status == 0
    assert (bundle(world).data["built"], set(downloads(world))) == (
        [],
        {"packed-0.1-py3-none-any.whl"},
    )


def test_folder_of_other_things_is_refused(locked):
    before = snapshot(locked.project)
    assert [bundle(locked, out).status for out in (".", "lock", "lock/stack.json/x")] == [2] * 3
    assert (snapshot(locked.project), locked.index.requests) == (before, [])


@pytest.mark.parametrize("listed", [True, False])
def test_wheel_that_is_not_the_locked_one_is_refused(locked, listed):
    write_wheel(locked.pypi, "filelock", "3.0", {"filelock.py": "other = 1"})
    locked.index.hashes = listed
    ran = bundle(locked)
    assert (ran.status, ran.data["code"]) == (1, "hash-mismatch")
    assert not list(locked.project.glob("bundle/**/filelock*"))


@pytest.mark.slow
def test_sources_are_built_here(locked):
    world = locked
    for name in ("packed", "lib", "app"):
        write_project(world.root / name, name)
    with tarfile.open(world.pypi / "packed-0.1.tar.gz", "w:gz") as archive:
        archive.add(world.root / "packed", "packed-0.1")
    git = ["git", "-C", world.root / "lib", "-c", "user.name=a", "-c", "user.email=a@example.org"]
    for args in (["init"], ["add", "."], ["commit", "-m", "first"]):
        world.run(*git, *args)
    remote = write_wheel(world.pypi.with_name("files"), "remote", "1.0")
    (world.project / "in.txt").write_text(
        f"packed\n-e ../app\ngit+{(world.root / 'lib').as_uri()}#egg=lib\n"
        f"remote @ {world.index.url}/files/{remote.name}\n"
    )
    assert world.resolve("-r", "in.txt").status == 0
    (world.root / "lib/lib.py").write_text("VALUE = 2\n")
    world.run(*git, "commit", "-am", "later")
    ran = bundle(world)
    assert (ran.data["built"], ran.codes("warnings")) == (
        ["app", "lib", "packed"],
        ["not-editable"],
    )
    for name in ("packed", "lib", "app"):
        shutil.rmtree(world.root / name)
    assert install(world).status == 0
    assert world.python("import app, lib, packed, remote; print(lib.VALUE, packed.VALUE)") == "1 1"
    again = world.gpustack("bundle", "bundle", "--out", "again", "--offline", "--json")
    assert again.data["built"] == ran.data["built"]


@pytest.mark.slow
def test_made_for_a_machine_unlike_this_one(world):
    arm, old = "cp39-cp39-manylinux_2_17_aarch64", "cp39-cp39-manylinux_2_34_aarch64"
    write_wheel(
        world.house, "torch", "2.8.0", {"torch/lib/libtorch.so": library(machine=183)}, tag=arm
    )
    world.add(*world.house.iterdir())
    for tag in (arm, old, NATIVE_TAG):
        write_wheel(world.pypi, "native", "1.0", tag=tag)
    uv = version("uv")
    files = {f"uv-{uv}.data/scripts/uv": library(machine=183)}
    write_wheel(world.pypi, "uv", uv, files, tag="py3-none-manylinux_2_17_aarch64")
    host = ["--cpu", "--machine", "aarch64", "--python", "3.9", "--glibc", "2.31"]
    assert world.resolve(*host, "--without", "fbgemm-gpu", "torch==2.8.0", "native").status == 0
    assert bundle(world).status == 0
    folder = world.project / "bundle"
    assert sorted(os.listdir(folder / "wheels")) == [
        f"native-1.0-{arm}.whl",
        f"torch-2.8.0-{arm}.whl",
    ]
    assert (folder / "bin/uv").read_bytes() == library(machine=183)
    ran = install(world)
    assert (ran.status, "is for Linux on aarch64" in ran.stderr) == (1, True)


@pytest.mark.parametrize(("targets", "status"), [("sm_75 sm_80", 0), ("sm_90", 1)])
def test_builds_of_the_pytorch_index_are_fetched_with_its_login_and_measured(
    world, targets, status
):
    page = world.whl / "cu128"
    torch_wheel(page, "2.8.0+cu128")
    fbgemm_wheel(page, "1.3.0+cu128", targets=targets)
    torchrec_wheel(page, "1.3.0+cu128")
    world.index.login = "me:s3cret"
    url = world.index.url.replace("://", "://me:s3cret@")
    world.options = ["--torch-index-url", f"{url}/whl", "--index-url", f"{url}/simple"]
    assert world.resolve(*T4, "--source", "pytorch", "torch==2.8.0+cu128").status == 0
    rival = torch_wheel(world.pypi, "2.8.0+cu128", requires=["intruder"])
    rival.rename(str(rival).replace("+cu128", "+cu128-9"))
    ran = bundle(world)
    assert ran.status == status, ran
    assert not any(b"s3cret" in data for data in snapshot(world.project).values())
    assert "s3cret" not in ran.stdout + ran.stderr
    if status == 0:
        assert install(world).status == 0
    else:
        assert ran.data["code"] == "arch-not-compiled"


@pytest.mark.slow
def test_record_of_format_1_opens_and_a_newer_one_is_refused(locked):
    bundle(locked)
    path = locked.project / "bundle/bundle.json"
    wheels = json.loads(path.read_text())["wheels"]
    first = {
        "schema": 1,
        "wheels": {name: {"sha256": each["sha256"]} for name, each in wheels.items()},
    }
    path.write_text(json.dumps(first))
    assert (bundle(locked).status, downloads(locked)) == (0, [])
    path.write_text(json.dumps(first | {"schema": 99}))
    assert "format 99" in bundle(locked).data["message"]
