"""Folders that change as one, killed at every step. tests/faults does it to whole commands."""

import itertools
import subprocess
import sys

from resolver.runtime.transaction import atomic_dir
from tests.support.world import snapshot

NAMES = ("a", "b", "c")
# For each step, a copy of the folders as a kill just before it would leave them.
CHANGE = """
import shutil, sys
from pathlib import Path
from resolver.runtime.transaction import atomic_dir

root, copying, count = Path(sys.argv[1]), [], iter(range(999))

def hook(event, args):
    if not copying and event in ("os.mkdir", "os.rename", "os.remove", "open", "ctypes.dlsym"):
        copying.append(True)
        shutil.copytree(root / "locks", root / f"killed-{next(count)}")
        copying.clear()

sys.addaudithook(hook)
atomic_dir.replace_together({root / "locks" / name: {"pins": b"new"} for name in "cab"})
"""


def test_folders_change_together_whichever_is_recovered_first(tmp_path):
    for name, data in zip(NAMES, (b"new", b"old", b"old"), strict=True):
        (tmp_path / "locks" / name).mkdir(parents=True)
        (tmp_path / "locks" / name / "pins").write_bytes(data)
    subprocess.run([sys.executable, "-c", CHANGE, tmp_path], check=True)
    orders, outcomes = itertools.cycle([NAMES, NAMES, NAMES[::-1]]), set()
    for root in tmp_path.iterdir():
        (read,) = {atomic_dir.read(root / name, ["pins"])["pins"] for name in NAMES[1:]}
        for name in next(orders):
            atomic_dir.recover(root / name)
        assert snapshot(root) == {"a/pins": b"new", "b/pins": read, "c/pins": read}
        outcomes.add(read)
    assert outcomes == {b"old", b"new"}
