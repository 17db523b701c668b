"""A `--hash` in the user's requirements is enforced, and `--locked` checks the lock's own."""

import hashlib
import shutil

import pytest

from tests.support.binaries import write_wheel
from tests.support.declared_wheels import publish
from tests.support.exports import needs_declared_train
from tests.support.world import T4, snapshot

WRONG = f"--hash=sha256:{0:064}"


def hash_of(path, algorithm="sha256"):
    return f"--hash={algorithm}:{hashlib.new(algorithm, path.read_bytes()).hexdigest()}"


def two_wheels(world):
    """Publish two files of alpha 1.0. Installers prefer the second, for its build tag."""
    plain = write_wheel(world.pypi, "alpha", "1.0")
    tagged = write_wheel(world.root / "other", "alpha", "1.0", {"alpha.py": "TAGGED = 1\n"})
    return plain, tagged.rename(world.pypi / tagged.name.replace("-py3", "-9-py3"))


def resolve(world, text, *args):
    (world.project / "in.txt").write_text(text)
    return world.resolve(*T4, "--source", "pypi", "-r", "in.txt", *args)


@pytest.mark.parametrize(
    "text",
    [
        f"alpha==1.0 {WRONG}",
        f"alpha {WRONG}",
        f"alpha==1.0 --hash=sha512:{0:0128}",
        "-c constraints.txt",
        f"torch==2.8.0 {WRONG}",
        f"URL {WRONG}",
        f"../served/simple/alpha-1.0-py3-none-any.whl {WRONG}",
    ],
)
def test_a_hash_that_no_file_has_stops_the_lock(world, text):
    world.add_stack()
    wheel = write_wheel(world.pypi, "alpha", "1.0")
    (world.project / "constraints.txt").write_text(f"filelock==3.0 {WRONG}")
    ran = resolve(world, text.replace("URL", f"{world.index.url}/simple/{wheel.name}"))
    assert (ran.status, ran.data["code"]) == (1, "hash-mismatch"), ran
    assert (".txt:1: " in ran.data["message"], world.lock.exists()) == (True, False)


@pytest.mark.slow
def test_the_lock_allows_only_the_files_that_every_line_allows(world):
    world.add_stack()
    plain, tagged = two_wheels(world)
    (torch,) = world.house.glob("torch-*")
    (world.project / "constraints.txt").write_text(f"alpha==1.0 {hash_of(plain, 'sha384')}")
    text = (
        f"alpha==1.0 {hash_of(plain)} {hash_of(tagged)} {WRONG}\n"
        f"alpha==1.0 ; os_name == 'nt' {WRONG}\n"
        f"torch==2.8.0 {hash_of(torch)}\n-c constraints.txt\n"
    )
    ran = resolve(world, text, "--install")
    assert ran.status == 0, ran
    before = snapshot(world.lock)
    assert hash_of(tagged)[-64:] not in repr(before)
    assert world.python("import alpha; print(hasattr(alpha, 'TAGGED'))") == "False"

    # Nothing but a hash changes.
    ran = resolve(world, text.replace(hash_of(plain), WRONG), "--install")
    assert (ran.status, ran.data["code"], snapshot(world.lock)) == (1, "hash-mismatch", before)


@needs_declared_train
def test_hashes_choose_among_the_builds_of_a_release(world):
    publish(world)
    (wanted,) = (world.whl / "cu128").glob("torch-*")
    (world.project / "in.txt").write_text(f"torch==2.8.0 {hash_of(wanted)}")
    ran = world.resolve(*T4, "-r", "in.txt", "--without", "fbgemm-gpu")
    assert (ran.status, ran.versions["torch"]) == (0, "2.8.0+cu128"), ran


@pytest.mark.slow
def test_locked_notices_a_hash_that_the_index_or_the_user_does_not_give(world):
    world.add_stack()
    plain, tagged = two_wheels(world)
    aside = shutil.move(tagged, world.root)
    assert resolve(world, "alpha").status == 0
    shutil.move(aside, tagged)
    assert resolve(world, "alpha", "--locked").status == 0  # a new file outdates no lock
    runs = [resolve(world, f"alpha==1.0 {hash_of(tagged)}", "--locked")]

    path = world.lock / "requirements.txt"
    path.write_text(path.read_text().replace(hash_of(plain), f"{hash_of(plain)} {WRONG}"))
    runs.append(resolve(world, "alpha", "--locked"))
    for ran, unknown in zip(runs, (hash_of(plain), WRONG), strict=True):
        assert (ran.status, ran.codes("conflicts")) == (1, ["lock-outdated"]), ran
        assert unknown[-64:] in ran.data["conflicts"][0]["message"]
