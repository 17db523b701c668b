"""The indexes are asked which of them mirrors PyPI only where the answer can matter."""

import pytest

from resolver.index.settings import choose_indexes
from resolver.model.indexes import IndexOptions
from tests.support.binaries import write_wheel
from tests.support.index_server import IndexServer
from tests.support.settings import Machine

COMMON = ("pip", "setuptools", "numpy")


@pytest.fixture
def server(tmp_path):
    """An index with a mirror of PyPI under `mirror/`, and nothing under `private/`."""
    for name in COMMON:
        write_wheel(tmp_path / "served/mirror", name, "1.0")
    index = IndexServer(tmp_path / "served")
    yield index
    index.close()


def choose(root, main, extra, **options):
    machine = Machine(root)
    machine.environ |= {"PIP_INDEX_URL": main, "PIP_EXTRA_INDEX_URL": extra, "PIP_RETRIES": "0"}
    return choose_indexes(IndexOptions(**options), environ=machine.environ, cwd=machine.cwd)


def test_the_mirror_is_searched_last(tmp_path, server):
    private, mirror = f"{server.url}/private", f"{server.url}/mirror"
    indexes = choose(tmp_path, private, mirror)
    assert (indexes.extra_index_urls, indexes.index_url) == ((private,), mirror)


def test_no_server_is_asked_offline(tmp_path, server):
    private = f"{server.url}/private"
    indexes = choose(tmp_path, private, f"{server.url}/mirror", offline=True)
    assert (indexes.index_url, server.requests) == (private, [])


def test_no_server_is_asked_beside_a_folder_that_is_no_mirror(tmp_path, server):
    private = f"{server.url}/private"
    write_wheel(tmp_path / "house/alpha", "alpha", "1.0")
    indexes = choose(tmp_path, private, str(tmp_path / "house"))
    assert (indexes.index_url, server.requests) == (private, [])


def test_folders_are_ranked_offline_too(tmp_path):
    private, mirror = tmp_path / "private", tmp_path / "mirror"
    private.mkdir()
    for name in COMMON:
        write_wheel(mirror / name, name, "1.0")
    indexes = choose(tmp_path, str(private), str(mirror), offline=True)
    assert (indexes.extra_index_urls, indexes.index_url) == ((private.as_uri(),), mirror.as_uri())


@pytest.mark.parametrize("status", [401, 500])
def test_an_index_that_does_not_answer_leaves_the_order(tmp_path, server, status):
    server.failing[""] = status
    private = f"{server.url}/private"
    assert choose(tmp_path, private, f"{server.url}/mirror").index_url == private
