"""pip's `extra-index-url` is searched before PyPI, by gpustack and by install.sh."""

import hashlib

import pytest

from resolver.index.client import pypi_url
from resolver.model.indexes import PYTORCH_INDEX
from tests.support.binaries import write_wheel
from tests.support.install_script import install_sh
from tests.support.old_locks import to_format_1
from tests.support.settings import Machine, url
from tests.support.world import T4

OPTION = "--no-pip-extra-index"


@pytest.fixture
def private(world):
    """A private alpha that is older than the public one, and a numpy that is too old."""
    world.add_stack()
    write_wheel(world.pypi, "alpha", "9.0")
    write_wheel(world.root / "served/private", "alpha", "1.0")
    write_wheel(world.root / "served/private", "numpy", "0.1")
    text = f"[global]\nextra-index-url =\n  /absent\n  {world.index.url}/private\n"
    (world.root / "pip.conf").write_text(text)
    world.env["PIP_CONFIG_FILE"] = str(world.root / "pip.conf")
    return world


def test_which_of_them_are_used(tmp_path):
    machine = Machine(tmp_path)
    skipped = f"https://x.ngc.nvidia.com {PYTORCH_INDEX}/cu118 /absent file:///absent {pypi_url()}"
    machine.environ["PIP_EXTRA_INDEX_URL"] = f"{skipped} {url('a')} {tmp_path}"
    indexes = machine.choose(extra_index_urls=(url("own"),))
    assert indexes.extra_index_urls == (url("own"), url("a"), tmp_path.as_uri())
    assert indexes.index_url is None
    assert machine.choose(no_pip_extra_index=True).extra_index_urls == ()


def test_pypi_is_last_where_it_is_the_extra_index(tmp_path):
    machine = Machine(tmp_path)
    machine.environ |= {"PIP_INDEX_URL": url("private"), "PIP_EXTRA_INDEX_URL": pypi_url()}
    indexes = machine.choose()
    assert (indexes.extra_index_urls, indexes.index_url) == ((url("private"),), pypi_url())


@pytest.mark.slow
def test_the_private_package_is_locked_and_installed(private):
    world = private
    ran = world.resolve(*T4, "alpha", "numpy>1")
    assert ran.status == 0, ran
    assert world.pins().items() >= {("alpha", "1.0"), ("numpy", "2.1.0")}
    links = ("--find-links", world.house)
    assert install_sh(world, "uv", *links).status == 0
    assert list(world.project.glob("uv/lib/*/site-packages/alpha-1.0.dist-info"))

    world.index.failing["private"] = 503
    for ran in (world.install(), install_sh(world, "uv", *links), install_sh(world, "pip", *links)):
        assert (ran.status, "/private" in ran.stderr, OPTION in ran.stderr) == (3, True, True), ran


def folder_index(world, *wheels):
    """Make a folder pip's extra index, with pages for the wheels in it."""
    for wheel in wheels:
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        with (wheel.parent / "index.html").open("a") as page:
            page.write(f'<a href="{wheel.name}#sha256={digest}">{wheel.name}</a>')
    world.env["PIP_EXTRA_INDEX_URL"] = wheels[0].parents[1].as_uri()


def test_folder_with_part_of_the_public_index_holds_nothing_back(world):
    world.add_stack()
    copies = world.root / "copies"
    for name in ("alpha", "beta"):
        for version in "12":
            write_wheel(world.pypi, name, version)
    for_another_python = write_wheel(copies / "alpha", "alpha", "2", tag="cp27-none-any")
    folder_index(world, for_another_python, write_wheel(copies / "beta", "beta", "1"))
    assert world.resolve(*T4, "alpha", "beta", "--install").status == 0
    assert (world.pins()["alpha"], world.pins()["beta"]) == ("2", "2")

    write_wheel(world.pypi, "outer", "1", requires=["alpha"])
    world.resolve(*T4, "outer")
    to_format_1(world.lock)
    assert "before: beta, outer\n" in world.resolve(*T4).stderr


@pytest.mark.parametrize("public", [None, "1", "9"])
def test_private_package_in_a_folder_comes_before_a_public_one(world, public):
    world.add_stack()
    if public:
        write_wheel(world.pypi, "alpha", public)
    folder_index(world, write_wheel(world.root / "own/alpha", "alpha", "1", {"private.py": ""}))
    assert world.resolve(*T4, "alpha", "--install").status == 0
    assert list(world.venv.glob("lib/*/site-packages/private.py"))


@pytest.mark.parametrize("status", [401, 403, 500])
def test_one_that_does_not_answer_stops_the_lock(private, status):
    private.index.failing["private"] = status
    ran = private.resolve(*T4, "alpha")
    assert (ran.status, OPTION in ran.data["hint"], private.lock.exists()) == (3, True, False), ran
    assert str(status) in ran.data["message"]


@pytest.mark.slow
def test_403_for_the_packages_that_it_lacks_is_an_answer(private):
    private.index.missing = 403
    assert private.resolve(*T4, "alpha").status == 0
    assert private.pins()["alpha"] == "1.0"


@pytest.mark.slow
def test_a_lock_that_was_made_without_them_installs_beside_them(private):
    world = private
    assert world.resolve(*T4, "alpha", OPTION).status == 0
    assert world.pins()["alpha"] == "9.0"
    write_wheel(world.root / "served/private", "alpha", "9.0", {"rival.py": ""})
    assert world.install().status == 0
    assert not list(world.venv.rglob("rival.py"))
    ran = world.gpustack("bundle", world.lock, "--out", "bundle", *world.options)
    assert ran.status == 0, ran


@pytest.mark.parametrize("how", ["pip", "typed", "typed beside no evident mirror"])
def test_a_private_main_index_does_not_lose_to_an_extra_one(world, how):
    world.add_stack()
    write_wheel(world.pypi, "alpha", "2.0")
    write_wheel(world.root / "served/private", "alpha", "9.0")
    main = f"{world.index.url}/private"
    world.env["PIP_EXTRA_INDEX_URL"] = world.env.pop("UV_DEFAULT_INDEX")
    world.env["PIP_INDEX_URL"] = main
    if how.endswith("mirror"):
        for wheel in list(world.pypi.glob("*.whl")):
            if wheel.name.startswith(("numpy-", "setuptools-", "pip-")):
                wheel.rename(world.house / wheel.name)
    typed = () if how == "pip" else ("--index-url", main)
    ran = world.resolve(*T4, "alpha", *typed)
    assert ran.status == 0, ran
    assert world.pins()["alpha"] == "9.0"
