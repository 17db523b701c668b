"""A Python that was built without ctypes can still run programs, and is told it cannot swap."""

import sys

from resolver.runtime import process

CODE = """
import sys
from pathlib import Path

sys.modules["ctypes"] = None  # importing it now raises ImportError
from resolver.runtime import disk, process

print(process.run(["true"], timeout_s=60).ok, disk.exchange(*map(Path, sys.argv[1:])))
"""


def test_process_and_disk_do_without_ctypes(tmp_path):
    folders = [tmp_path / "one", tmp_path / "other"]
    for folder in folders:
        folder.mkdir()
    result = process.run([sys.executable, "-c", CODE, *folders], timeout_s=60)
    assert result.stdout.split() == ["True", "False"], result.stderr
