"""Turn a fresh lock into one of format 1, for the tests that need its wheels on an index."""

import json


def to_format_1(folder):
    """Take out what format 2 added. install.sh goes too, as that of format 1 is long."""
    stack = json.loads((folder / "stack.json").read_text())
    del stack["request"], stack["installer"], stack["checksum"]
    (folder / "stack.json").write_text(json.dumps(stack | {"schema": 1}, indent=2) + "\n")
    (folder / "install.sh").unlink()
    (folder / "gpustack-installer.zip").unlink()
    for path in (*folder.glob("*.txt"), folder / "pylock.toml"):
        path.write_text("".join(path.read_text().splitlines(keepends=True)[:-1]))
