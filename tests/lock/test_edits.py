"""A new lock never wipes out what was edited by hand in the old one's folder."""

import json
import shutil
from pathlib import Path

import pytest

from resolver.lock import store
from resolver.lock.edits import protect_edits
from resolver.runtime.errors import UsageError
from tests.support.binaries import write_wheel
from tests.support.old_locks import to_format_1
from tests.support.world import T4, snapshot

FILES = ["requirements.txt", "pylock.toml", "install.sh", "stack.json"]


def edit(path):
    text = path.read_text()
    if path.suffix == ".json":
        path.write_text(json.dumps(json.loads(text) | {"note": "mine"}))
    else:
        first, rest = text.split("\n", 1)
        path.write_text(f"{first}\n# mine\n{rest}")


@pytest.fixture
def locked(world):
    world.add_stack()
    write_wheel(world.pypi, "alpha", "1")
    assert world.resolve(*T4).status == 0
    return world


@pytest.mark.parametrize("schema", [1, 2])
def test_edit_of_each_file_is_noticed(locked, schema):
    if schema == 1:
        to_format_1(locked.lock)
    assert protect_edits(locked.lock, {}, force=False) == []
    for path in filter(Path.exists, (locked.lock / name for name in FILES)):
        before = path.read_bytes()
        edit(path)
        with pytest.raises(UsageError, match=path.name):
            protect_edits(locked.lock, {}, force=False)
        path.write_bytes(before)


@pytest.mark.slow
def test_edit_stops_a_resolve_and_force_leaves_a_copy(locked):
    for name in FILES:
        edit(locked.lock / name)
    edited = snapshot(locked.project)
    for args in ([], ["alpha", "--install"], ["--upgrade"]):
        ran = locked.resolve(*T4, *args)
        assert (ran.status, ran.data["code"]) == (2, "would-lose-work")
        assert snapshot(locked.project) == edited
    assert locked.resolve(*T4, "--force").codes("warnings").count("given-up") == len(FILES)
    for name in FILES:
        assert (locked.lock / f"{name}.edited").read_bytes() == edited[f"lock/{name}"]
    assert locked.resolve(*T4, "alpha").status == 0


@pytest.mark.slow
def test_what_git_and_formatters_change_is_no_edit(locked):
    stack = locked.lock / store.STACK
    stack.write_text(json.dumps(json.loads(stack.read_text()), indent=4, sort_keys=True))
    for path in (locked.lock / name for name in FILES):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    (locked.lock / "pylock.toml").unlink()
    assert locked.resolve(*T4, "alpha").status == 0


@pytest.mark.parametrize("sample", ["1", "1-pyg", "1-nightly", "1-rocm"])
def test_stored_lock_of_format_1_counts_as_unedited(sample):
    folder = Path(__file__).parents[1] / "data" / f"locks/format-{sample}"
    assert protect_edits(folder, {}, force=False) == []


def test_bundle_is_no_place_for_a_lock_nor_a_lock_for_a_bundle(locked):
    folder = locked.project / "bundle"
    shutil.copytree(locked.lock, folder)
    (folder / "bundle.json").write_text('{"schema": 1}')
    before = snapshot(locked.project)
    assert "is a bundle" in locked.resolve(*T4, "--out", folder, "--force").data["message"]
    assert locked.gpustack("bundle", locked.lock, "--out", locked.lock).status == 2
    assert snapshot(locked.project) == before
