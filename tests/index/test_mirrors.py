"""Mirrors as they are in the field, for our own client, for uv, and for install.sh's uv and pip."""

import base64
import hashlib
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import pytest
from uv import find_uv_bin

from resolver.index.client import IndexClient
from resolver.index.settings import choose_indexes
from resolver.model.indexes import IndexOptions
from resolver.runtime.errors import GpustackError
from resolver.runtime.index.tools import InstallTools
from resolver.runtime.installer import main
from resolver.runtime.installer.fetch import fill
from resolver.runtime.installer.job import InstallJob, InstallPlan, PackageTool
from resolver.runtime.pins import Pin
from tests.support.binaries import write_wheel
from tests.support.declared_wheels import DECLARED, needs_declared_python, publish
from tests.support.index_server import IndexServer, private_authority
from tests.support.world import T4, snapshot, torch_wheel

pytestmark = needs_declared_python

PASSWORD = "Zq7p@ss/w:rd#1,%41?$x&+"
LOGIN = f"ann:{PASSWORD}"
SECRETS = (PASSWORD, quote(PASSWORD, safe=""), base64.b64encode(LOGIN.encode()).decode(), "Zq7p")


def logged_in(url, login=LOGIN):
    user, _, password = login.partition(":")
    return url.replace("://", f"://{user}:{quote(password, safe='')}@")


class Site:
    """A mirror with `demo` from PyPI and `torch` from the PyTorch index, and one client of it."""

    def __init__(self, root, client, monkeypatch):
        self.root, self.client, self._patch, self._servers = root, client, monkeypatch, []
        self.wheels = {
            "demo": write_wheel(root / "served/simple", "demo", "1.0"),
            "torch": write_wheel(root / "served/whl/cu128", "torch", "1.0+cu128"),
        }
        for name in list(os.environ):
            if name.upper().endswith(("_PROXY", "_CA_BUNDLE")) or name.startswith(
                ("UV_", "PIP_", "SSL_", "NETRC", "TORCH_")
            ):
                monkeypatch.delenv(name)
        monkeypatch.chdir(root)
        self.set(HOME=root, UV_NO_CONFIG=1, UV_NO_CACHE=1, PIP_CONFIG_FILE=os.devnull)
        self.set(UV_HTTP_RETRIES=0, PIP_RETRIES=0)
        self.index = self.serve()
        self.use(self.index.url)

    def serve(self, certificate=None):
        self._servers.append(IndexServer(self.root / "served", certificate))
        return self._servers[-1]

    def close(self):
        for server in self._servers:
            server.close()

    def set(self, **variables):
        for name, value in variables.items():
            self._patch.setenv(name, str(value))

    def use(self, url):
        self.set(UV_DEFAULT_INDEX=f"{url}/simple", TORCH_INDEX_URL=f"{url}/whl")

    def fetch(self, *names, arguments=()):
        """Get each package as it was published, by default `torch`."""
        names = names or ["torch"]
        hashes = {n: hashlib.sha256(self.wheels[n].read_bytes()).hexdigest() for n in names}
        if self.client == "own":
            indexes = choose_indexes(IndexOptions())
            client = IndexClient(indexes)
            for name in names:
                url = f"{indexes.torch_index_url}/cu128" if name == "torch" else indexes.index_url
                (wheel,) = client.list_wheels(url, name)
                assert "@" not in wheel.url
                assert client.download(wheel) == hashes[name]
            return
        options, uv = main._parse(list(arguments)), self.client == "uv" and find_uv_bin()
        pins = [Pin(n, self.wheels[n].name.split("-")[1], (hashes[n],)) for n in names]
        plan = InstallPlan(
            "3", "cu128", False, ["cu128/torch/"], [], 0, [], [], [], [], {}, ["demo"]
        )
        tools = InstallTools(options)
        env, torch_index = tools.environment(uv), tools.torch_index("")
        tool = PackageTool(uv or None, env, torch_index)
        job = InstallJob(plan, pins, self.root, self.root, tool, print)
        shutil.rmtree(self.root / "prefix", ignore_errors=True)
        fill(job, sys.executable, pins, self.root / "prefix")
        assert {path.stem for path in self.root.glob("prefix/lib/*/*/*.py")} == set(names)

    def fails(self, *names):
        with pytest.raises(GpustackError) as caught:
            self.fetch(*names)
        assert caught.value.exit_status == 3
        assert not any(secret in caught.value.message for secret in SECRETS)
        return caught.value


@pytest.fixture(params=["own", "uv", "pip"])
def site(request, tmp_path, monkeypatch):
    made = Site(tmp_path, request.param, monkeypatch)
    yield made
    made.close()


def only(*clients):
    return pytest.mark.parametrize("site", clients, indirect=True)


def test_a_password_in_the_address_wins_over_netrc_and_outlives_a_redirect(site):
    site.index.login, site.index.hashes = LOGIN, False
    site.index.moved["old/"] = f"{site.index.url}/"
    if site.client != "pip":  # which prefers netrc for the files
        (site.root / ".netrc").write_text("machine 127.0.0.1 login ann password stale\n")
    site.use(logged_in(f"{site.index.url}/old"))
    site.fetch()


@only("own", "uv")
def test_a_password_outside_ascii(site):
    site.index.login = "ann:pa\u00df\u20ac word"
    site.use(logged_in(site.index.url, site.index.login))
    site.fetch()


def test_netrc(site):
    site.index.login = "ann:s3cret"
    (site.root / "logins").write_text("machine 127.0.0.1 login ann password s3cret\n")
    site.set(NETRC=site.root / "logins")
    site.fetch()


def test_a_wrong_password_is_no_missing_package(site):
    site.index.login = "ann:other"
    site.use(logged_in(site.index.url))
    error = site.fails("demo")
    assert "needs a valid login" in error.message
    assert ("found" in error.message, "netrc" in error.hint) == (False, True)


def test_a_redirect_to_another_host_carries_no_login(site):
    files = site.serve()
    site.index.login = LOGIN
    site.index.moved["whl/cu128/torch-"] = f"http://localhost:{files.server_port}/whl/cu128/torch-"
    site.use(logged_in(site.index.url))
    site.fetch()
    assert files.logins_seen == {None}


@only("own")
@pytest.mark.parametrize("to", ["{url}/whl/", "file:///", "http://["])
def test_a_redirect_that_leads_nowhere(site, to):
    site.index.moved["whl/"] = to.format(url=site.index.url)
    assert "out of reach" in site.fails().message


@pytest.mark.parametrize(
    ("site", "setting"), [("own", "http_proxy"), ("uv", "PIP_PROXY")], indirect=["site"]
)
def test_a_proxy_with_a_login(site, setting):
    proxy = site.serve()
    proxy.proxy_login = LOGIN
    site.set(**{setting: logged_in(proxy.url)})
    site.fetch()
    assert site.index.requests == []


@only("own", "uv")
def test_a_proxy_that_refuses_and_a_host_that_goes_round_it(site):
    proxy = site.serve()
    proxy.proxy_login = "ann:other"
    site.set(PIP_PROXY=logged_in(proxy.url))
    assert "Log in to the proxy" in site.fails().hint
    site.set(no_proxy="127.0.0.1")
    site.fetch()


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_a_private_certificate_authority(site, monkeypatch):
    authority, certificate = private_authority(site.root / "keys")
    site.use(site.serve(certificate).url)
    if site.client != "pip":
        assert "SSL_CERT_FILE" in site.fails().hint
    settings = {"SSL_CERT_FILE": authority}
    if site.client != "pip":
        (folder := site.root / "trusted").mkdir()
        shutil.copy(authority, folder)
        settings |= {"PIP_CERT": authority, "REQUESTS_CA_BUNDLE": authority, "SSL_CERT_DIR": folder}
    for name, value in settings.items():
        site.set(**{name: value})
        site.fetch()
        monkeypatch.delenv(name)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_a_tunnel_through_a_proxy(site):
    authority, certificate = private_authority(site.root / "keys")
    site.use(site.serve(certificate).url)
    site.index.proxy_login = LOGIN
    site.set(SSL_CERT_FILE=authority, HTTPS_PROXY=logged_in(site.index.url))
    site.fetch()
    assert site.index.requests
    if site.client != "pip":
        site.index.proxy_login = "ann:other"
        assert "Log in to the proxy" in site.fails().hint


@pytest.mark.slow
@pytest.mark.parametrize(
    ("site", "status"), [("own", 429), ("own", 503), ("uv", 429), ("pip", 503)], indirect=["site"]
)
def test_retries_are_bounded(site, status):
    site.set(UV_HTTP_RETRIES=1, PIP_RETRIES=1)
    site.index.hiccups = [status]
    if site.client == "own":
        site.index.retry_after = "soon"
    site.fetch("demo")
    site.index.failing[""], site.index.requests = status, []
    error = site.fails("demo")
    assert (str(status) in error.message, "busy or down" in error.hint) == (True, True)
    assert 2 <= len(site.index.requests) <= 4


@pytest.mark.slow
@only("uv", "pip")
def test_a_gpu_package_is_installed_from_its_own_index_alone(site):
    """The rivals have a build tag, which outranks, and no hashes to tell them by."""
    for folder, name, version in (
        ("simple", "torch", "1.0+cu128"),
        ("extra", "torch", "1.0+cu128"),
        ("extra", "demo", "1.0"),
        ("whl/cu128", "demo", "1.0"),
    ):
        rival = write_wheel(site.root / "served" / folder, name, version, {"rival.py": ""})
        rival.rename(str(rival).replace("-py3", "-9-py3"))
    site.index.hashes = False
    site.fetch("torch", "demo", arguments=["--extra-index-url", f"{site.index.url}/extra"])


@only("uv")
def test_install_sh_finds_the_torch_mirror_and_its_login_in_other_settings(site):
    site.index.login = LOGIN
    site.set(UV_DEFAULT_INDEX=logged_in(f"{site.index.url}/simple"), TORCH_INDEX_URL="")
    site.set(UV_INDEX=f"pytorch={site.index.url}/whl/cu118")
    site.fetch("torch", "demo")


@pytest.mark.parametrize("variable", ["TORCH_INDEX_URL", "http_proxy"])
def test_a_password_that_could_not_be_hidden_is_refused(site, variable):
    site.set(**{variable: site.index.url.replace("://", "://ann:1/Zq7p@")})
    site.set(HTTP_PROXY=site.index.url, ALL_PROXY=site.index.url)  # lest `ann` be looked up
    with pytest.raises(GpustackError, match="well-formed") as caught:
        site.fetch()
    assert (caught.value.exit_status, "Zq7p" in caught.value.message) == (2, False)


def test_one_lock_through_two_mirrors_with_rivals_in_the_second(world):
    """`--force` skips the check for the gigabytes that a real declared stack needs."""
    publish(world)
    world.options = []
    assert world.resolve(*T4, *DECLARED, TORCH_INDEX_URL=f"{world.index.url}/whl").status == 0
    first = snapshot(world.lock)
    shutil.rmtree(world.lock)
    world.index.failing[""] = 500

    served = shutil.copytree(world.root / "served", world.root / "second")
    for folder in ("simple", "extra"):
        for version in ("2.8.0+cu128", "2.9.0"):
            rival = torch_wheel(served / folder, version, requires=["intruder"])
            rival.rename(str(rival).replace(version, f"{version}-9"))
    write_wheel(served / "simple", "intruder", "1.0")
    second = IndexServer(served)
    second.hashes, second.missing = False, 403
    (world.root / "pip.conf").write_text(f"[global]\nindex-url = {second.url}/simple\n")
    index = f'[[index]]\nname = "pytorch"\nurl = "{second.url}/whl/cpu"\nexplicit = true\n'
    (world.project / "uv.toml").write_text(index)
    world.env |= {"PIP_CONFIG_FILE": str(world.root / "pip.conf"), "UV_DEFAULT_INDEX": ""}
    world.options = ["--extra-index-url", f"{second.url}/extra"]
    try:
        ran = world.resolve(*T4, *DECLARED, "--install", "--force")
    finally:
        second.close()
    assert ran.status == 0, ran
    again = snapshot(world.lock)
    assert first.pop("pylock.toml") != again.pop("pylock.toml")
    assert first == again


def test_pypis_build_is_not_taken_from_an_extra_index(world):
    torch_wheel(world.root / "served/extra")
    asked = ("torch==2.8.0", "--source", "pypi", "--without", "fbgemm-gpu")
    ran = world.resolve(*T4, *asked, UV_INDEX=f"{world.index.url}/extra")
    assert (ran.status, ran.data["message"]) == (3, "PyPI's torch is not in the index in use")
    assert "extra/torch/" not in world.index.requests


def test_403_means_a_missing_package_unless_it_is_the_only_answer(world):
    publish(world)
    world.index.missing = 403
    world.options = ["--torch-index-url", logged_in(f"{world.index.url}/whl")]
    ran = world.resolve(*T4, "fbgemm-gpu==1.3.0")
    assert ran.versions["torch"] == "2.8.0+cu128"
    ran = world.resolve(*T4, *DECLARED, "absent")
    assert (ran.status, ran.codes("conflicts")) == (1, ["version-not-published"])
    for index in ("simple", "whl"):
        world.index.failing = {index: 403}
        ran = world.resolve(*T4, *DECLARED)
        assert (ran.status, "403" in ran.data["message"]) == (3, True)


@pytest.mark.slow
def test_a_password_is_written_and_shown_nowhere(world):
    """The search also runs during each request, when temporary files and children exist."""
    publish(world)
    world.index.login, world.index.hashes, world.options = LOGIN, False, []
    world.env |= {
        "UV_DEFAULT_INDEX": logged_in(f"{world.index.url}/simple"),
        "TORCH_INDEX_URL": logged_in(f"{world.index.url}/whl"),
        "XDG_CACHE_HOME": str(world.root / "cache"),
    }
    seen = {}

    def look(paths):
        for path in paths:
            with suppress(OSError):
                seen[path, len(seen)] = path.read_bytes()

    def look_at_the_run(_):
        look([*world.root.glob("tmp/gpustack-*/*"), *world.root.glob("tmp/*.txt")])
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if (process / "cwd").readlink().is_relative_to(world.root):
                    look([process / "cmdline"])

    world.index.on_request = look_at_the_run
    (world.tools / "python3").symlink_to(os.path.realpath(sys.executable))
    (world.tools / "uv").symlink_to(find_uv_bin())
    install_sh = ("sh", world.lock / "install.sh", "--venv", "other", "--force")
    runs = [world.resolve(*T4, *DECLARED, "--install", "--force"), world.run(*install_sh)]
    world.index.login = "ann:changed"
    runs += [world.resolve(*T4, *DECLARED), world.install("--force"), world.run(*install_sh)]
    runs.append(world.resolve(*T4, "--source", "pypi"))
    assert [ran.status for ran in runs] == [0, 0, 3, 3, 3, 3], runs
    assert all("needs a valid login" in ran.stdout + ran.stderr for ran in runs[2:]), runs
    assert any(b"\0compile\0" in data for data in seen.values())
    look(path for path in world.root.rglob("*") if not path.is_symlink())
    seen["output"] = repr(runs).encode()
    assert [key for key, data in seen.items() if any(s.encode() in data for s in SECRETS)] == []
