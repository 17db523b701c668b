"""The settings of uv and pip are read as those tools read them, and reach uv unchanged."""

import base64
import io
import json
import os
import random
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from resolver.index.uv_env import uv_environment
from resolver.model.indexes import PYTORCH_INDEX, Indexes
from resolver.model.wanted import Requirements
from resolver.runtime import process
from resolver.runtime.errors import UsageError
from resolver.runtime.index.pip_config import pip_settings
from tests.support.settings import Machine, url

PASSWORD = "p@ss/w:rd #1"


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


class DemoIndex(BaseHTTPRequestHandler):
    """`/vN/` holds version N of `demo`, `/private/` wants a password, and the rest is empty."""

    def do_GET(self):
        self.server.paths.append(self.path)
        login = "Basic " + base64.b64encode(f"me:{PASSWORD}".encode()).decode()
        version = self.path.partition("/v")[2][:1]
        status, body = 200, b""
        if "/private/" in self.path and self.headers["Authorization"] != login:
            status = 401
        elif not version:
            status = 404
        elif self.path.endswith(".whl"):
            with zipfile.ZipFile(buffer := io.BytesIO(), "w") as wheel:
                metadata = f"Metadata-Version: 2.1\nName: demo\nVersion: {version}\n"
                wheel.writestr(f"demo-{version}.dist-info/METADATA", metadata)
            body = buffer.getvalue()
        else:
            body = f'<a href="demo-{version}-py3-none-any.whl">demo</a>'.encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *args):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), DemoIndex) as httpd:
        httpd.paths, httpd.url = [], f"http://127.0.0.1:{httpd.server_port}"
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield httpd
        httpd.shutdown()


PIP_READER = """
import json, os, sys
from pip._internal.commands import create_command

for environ in json.loads(sys.argv[1]):
    os.environ.clear()
    os.environ.update(environ)
    sys.prefix = environ["VIRTUAL_ENV"]
    options, _ = create_command("install").parse_args([])
    print(json.dumps({"proxy": options.proxy, "client-cert": options.client_cert}))
"""


def test_pip_settings_agree_with_pip(tmp_path):
    rng = random.Random(3)
    cases = []
    for number in range(40):
        root = tmp_path / str(number)
        for place in ("a/pip", "b/pip", "home/.pip", "home/.config/pip", "c/pip", "venv", "own"):
            text = "".join(
                f"[{section}]\n{key} = {rng.choice(['', *[f'/{place}/{section}%'] * 3])}\n"
                for section in rng.sample(["global", "install", "download"], rng.randint(0, 2))
                for key in [rng.choice(["proxy", "client_cert", "Client-Cert"])]
            )
            (root / place).mkdir(parents=True)
            (root / place / "pip.conf").write_text(text)
        optional = {
            "XDG_CONFIG_HOME": f"{root}/c",
            "PIP_CONFIG_FILE": rng.choice([f"{root}/own/pip.conf", f"{root}/none", os.devnull]),
            "PIP_CLIENT_CERT": rng.choice(["", "/variable"]),
        }
        cases.append(
            {"HOME": f"{root}/home", "XDG_CONFIG_DIRS": f"{root}/a:{root}/b"}
            | {"VIRTUAL_ENV": f"{root}/venv"}
            | {name: value for name, value in optional.items() if rng.random() < 0.4}
        )
    result = process.run([sys.executable, "-c", PIP_READER, json.dumps(cases)], timeout_s=120)
    assert result.ok, result.stderr
    for environ, row in zip(cases, result.stdout.splitlines(), strict=True):
        for key, value in json.loads(row).items():
            assert pip_settings(environ).get(key) == (value or None), environ


@pytest.mark.parametrize(
    ("variable", "text"),
    [
        ("PIP_CONFIG_FILE", "password = hunter2"),
        ("PIP_CONFIG_FILE", "[global]\nhunter2"),
        ("UV_CONFIG_FILE", "index-url = hunter2"),
        ("UV_CONFIG_FILE", 'index = "hunter2"'),
        ("UV_CONFIG_FILE", 'cache-dir = "hunter2\\u0000"'),
    ],
)
def test_a_broken_file_is_named_but_not_quoted(machine, variable, text):
    machine.environ[variable] = machine.write("broken", text)
    with pytest.raises(UsageError, match="/broken`") as caught:
        machine.choose()
    assert "hunter2" not in caught.value.message


def test_defaults(machine):
    machine.write("project/pyproject.toml", "[broken")
    assert machine.choose() == Indexes()


def test_each_source_of_the_mirror_outranks_the_one_before(machine):
    text = f"[install]\nindex_url = {url('pip-file')}"
    machine.environ["PIP_CONFIG_FILE"] = machine.write("pip.conf", text)
    assert machine.choose().index_url == url("pip-file")
    for name in ("xdg/uv", "home/.config/uv", "project"):
        machine.write(f"{name}/uv.toml", f'index-url = "{url("uv")}/{name}"')
        assert machine.choose().index_url == f"{url('uv')}/{name}"
    machine.environ["UV_NO_CONFIG"] = "1"
    assert machine.choose().index_url == url("pip-file")
    del machine.environ["UV_NO_CONFIG"]
    for name in ("PIP_INDEX_URL", "UV_INDEX_URL", "UV_DEFAULT_INDEX"):
        machine.environ[name] = url(name)
        assert machine.choose().index_url == url(name)
    wanted = Requirements(index_url=url("file"))
    assert machine.choose(wanted).index_url == url("file")
    assert machine.choose(wanted, index_url=url("option")).index_url == url("option")


def test_a_workspace_member_uses_the_roots_settings(machine):
    root = f'[tool.uv]\nindex-url = "{url("root")}"\nworkspace.members = ["s*"]'
    machine.write("project/pyproject.toml", root)
    machine.write("project/src/pyproject.toml", "[tool.uv]\npackage = false")
    assert machine.choose().index_url == url("root")


def test_the_pytorch_index_is_never_an_ordinary_index(machine):
    torch = f"{PYTORCH_INDEX}/cu118"
    machine.environ |= {"UV_INDEX_URL": torch, "UV_INDEX": f"t={torch} https://m.example/whl/cpu/"}
    indexes = machine.choose(extra_index_urls=(torch,), torch_index_url="https://m.example/whl")
    assert (indexes.index_url, indexes.extra_index_urls) == (None, ())


def test_pips_links_are_inherited_only_with_no_index(machine):
    machine.environ |= {"PIP_FIND_LINKS": f"{machine.root} /gone"}
    assert machine.choose() == Indexes()
    machine.environ["PIP_NO_INDEX"] = "yes"
    assert machine.choose() == Indexes(no_index=True, find_links=(str(machine.root),))
    assert not machine.choose(index_url=url("option")).no_index


@pytest.mark.parametrize("end", ["", "/", "/cu128", "/cpu/"])
def test_the_torch_index_is_the_folder_above_the_variants(machine, end):
    indexes = machine.choose(torch_index_url=f"https://m.example/whl{end}")
    assert indexes.torch_index_url == "https://m.example/whl"


def test_each_source_of_the_torch_mirror_outranks_the_one_before(machine):
    def root(name):
        return f"https://{name}.example/pytorch"

    def chosen(*wanted, **options):
        indexes = machine.choose(*wanted, **options)
        assert (indexes.index_url, indexes.extra_index_urls) == (None, ())
        return indexes.torch_index_url

    text = f"[global]\nindex-url = {root('pip-file')}/cu118"
    machine.environ["PIP_CONFIG_FILE"] = machine.write("pip.conf", text)
    assert chosen() == root("pip-file")
    machine.write("project/uv.toml", '[[index]]\nname = "torch"\nurl = "https://m.example/whl/cpu"')
    assert chosen() == "https://m.example/whl"
    for name in ("PIP_EXTRA_INDEX_URL", "UV_INDEX"):
        machine.environ[name] = f"{root(name)}/cu128/"
        assert chosen() == root(name)
    assert chosen(Requirements(extra_index_urls=(f"{root('file')}/cpu",))) == root("file")
    machine.environ["TORCH_INDEX_URL"] = "https://variable.example/whl/cu126"
    assert chosen() == "https://variable.example/whl"
    assert chosen(torch_index_url=root("option")) == root("option")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("UV_INDEX", "https://torch:torch@llm.example/whl/cu128"),
        ("UV_INDEX", "https://m.example/pytorch/nightly/cu128"),
        ("TORCH_INDEX_URL", f"{PYTORCH_INDEX}/test/cu128"),
    ],
)
def test_what_only_looks_like_a_torch_mirror(machine, name, value):
    machine.environ[name] = value
    assert machine.choose().torch_index_url == PYTORCH_INDEX


def test_a_login_is_lent_to_the_same_server_alone(machine):
    feed = "https://a:1@m.example/feed@Local/simple"
    machine.environ |= {"PIP_INDEX_URL": feed, "TORCH_INDEX_URL": "https://b:2@m.example/whl"}
    assert machine.choose().index_url == feed
    others = ("http://m.example/simple", "https://m.example:1/simple", url("n"))
    indexes = machine.choose(
        index_url="https://m.example/feed@Local/other",
        torch_index_url="https://m.example/whl/2",
        extra_index_urls=others,
    )
    assert indexes.index_url == "https://a:1@m.example/feed@Local/other"
    assert indexes.torch_index_url == "https://b:2@m.example/whl/2"
    assert indexes.extra_index_urls == others


def test_folders_become_absolute(machine):
    (folder := machine.cwd / "my wheels").mkdir()
    indexes = machine.choose(index_url="my wheels", find_links=("./my wheels/", url("a")))
    assert (indexes.index_url, indexes.find_links) == (folder.as_uri(), (str(folder), url("a")))


@pytest.mark.parametrize("option", ["index_url", "torch_index_url", "find_links"])
@pytest.mark.parametrize(
    "value", ["gone", "ftp://h.example", "http://", "http://[", "http://u:a/hunter2@h.example"]
)
def test_a_bad_option_is_refused(machine, option, value):
    with pytest.raises(UsageError, match=option.replace("_", "-")) as caught:
        machine.choose(**{option: (value,) if option == "find_links" else value})
    assert "hunter2" not in caught.value.message


def test_the_pytorch_index_is_refused_as_the_mirror(machine):
    with pytest.raises(UsageError, match="PyTorch index"):
        machine.choose(index_url=f"{PYTORCH_INDEX}/cu118")


def test_network_settings_follow_the_tool_whose_mirror_is_used(machine):
    pips, uvs = machine.write("pip.pem", ""), machine.write("uv.pem", "")
    machine.environ |= {"PIP_INDEX_URL": url("pip"), "PIP_CERT": pips, "PIP_PROXY": "p.example:1"}
    machine.environ |= {"SSL_CERT_FILE": uvs, "https_proxy": "http://e.example"}
    indexes = machine.choose()
    assert (indexes.cert, indexes.proxy) == (pips, "http://p.example:1")
    machine.environ["UV_DEFAULT_INDEX"] = url("uv")
    indexes = machine.choose()
    assert (indexes.cert, indexes.proxy) == (uvs, None)


def test_only_listed_variables_reach_uv():
    kept = ["PATH", "NETRC", "UV_LINK_MODE", "UV_INDEX_A_PASSWORD", "UV_PYTHON_INSTALL_MIRROR"]
    dropped = ["UV_PYTHON", "UV_INDEX", "UV_FIND_LINKS", "UV_NEW", "VIRTUAL_ENV", "CONDA_PREFIX"]
    environ = dict.fromkeys(kept + dropped, "x")
    assert uv_environment(Indexes(find_links=("/w",)), environ) == dict.fromkeys(kept, "x")


def test_uv_logs_in_to_a_named_index_and_ignores_the_rest(machine, server):
    index = f'[[tool.uv.index]]\nname = "my-corp"\nurl = "{server.url}/private/v1"\ndefault = true'
    machine.write("project/pyproject.toml", index)
    machine.environ |= {"UV_OVERRIDE": machine.write("override.txt", "demo==9")}
    assert not machine.compile_with(machine.choose()).ok
    machine.environ |= {"UV_INDEX_MY_CORP_USERNAME": "me", "UV_INDEX_MY_CORP_PASSWORD": PASSWORD}
    result = machine.compile_with(machine.choose())
    assert "demo==1" in result.stdout, result.stderr
    assert "127.0.0.1" not in result.stdout


def test_uv_searches_extra_indexes_as_their_source_would(machine, server):
    mirror, extra = f"{server.url}/v2", f"{server.url}/v1"
    wanted = Requirements(index_url=mirror, extra_index_urls=(extra,))
    assert "demo==2" in machine.compile_with(machine.choose(wanted)).stdout
    machine.environ["UV_INDEX"] = extra
    assert "demo==1" in machine.compile_with(machine.choose(index_url=mirror)).stdout
    assert "demo==1" in machine.compile_with(machine.choose(wanted)).stdout


def test_uv_uses_pips_proxy_and_stays_offline(machine, server):
    machine.environ |= {"PIP_INDEX_URL": f"{server.url}/v1", "PIP_PROXY": server.url}
    assert not machine.compile_with(machine.choose(offline=True)).ok
    assert server.paths == []
    assert machine.compile_with(machine.choose()).ok
    # A request through a proxy carries the whole URL.
    assert server.paths[0] == f"{server.url}/v1/demo/"


def test_uv_accepts_every_setting_that_is_passed_on(machine, server):
    text = """
        native-tls = true
        cache-dir = "cache"
        allow-insecure-host = ["a.example"]
        no-proxy = ["127.0.0.1"]
        concurrent-downloads = 2
        python-downloads = "never"
        python-preference = "system"
        pip = {link-mode = "copy", keyring-provider = "disabled"}
    """
    machine.write("project/uv.toml", text)
    machine.environ |= {"PIP_DEFAULT_TIMEOUT": "99.5", "PIP_TRUSTED_HOST": "b.example:1 [::1]"}
    indexes = machine.choose(index_url=f"{server.url}/v1")
    assert uv_environment(indexes, machine.environ).items() >= {
        ("UV_SYSTEM_CERTS", "true"),
        ("UV_HTTP_TIMEOUT", "100"),
        ("UV_LINK_MODE", "copy"),
        ("UV_INSECURE_HOST", "a.example b.example:1"),
        ("NO_PROXY", "127.0.0.1"),
    }
    result = machine.compile_with(indexes)
    assert result.ok
    assert "warning" not in result.stderr
    assert Path(machine.cwd, "cache").is_dir()


@pytest.mark.parametrize("seed", range(12))
def test_uv_asks_the_same_indexes_with_our_environment_as_with_its_own(machine, server, seed):
    rng = random.Random(seed)
    addresses = (f"{server.url}/i{number}" for number in range(100))
    for place in ("xdg/uv", "home/.config/uv", "project"):
        lines = [
            f"{key} = {value}"
            for table in ("", "pip.")
            for key, value in (
                (f"{table}index-url", f'"{next(addresses)}"'),
                (f"{table}extra-index-url", f'["{next(addresses)}"]'),
            )
            if rng.random() < 0.3 or (place, key) == ("xdg/uv", "index-url")
        ]
        for kind in rng.sample(["", "default = true", "explicit = true"], rng.randint(0, 2)):
            lines += ["[[index]]", f'url = "{next(addresses)}"', f'name = "n{len(lines)}"', kind]
        machine.write(f"{place}/uv.toml", "\n".join(lines))
    for name in ("UV_DEFAULT_INDEX", "UV_INDEX_URL", "UV_INDEX", "UV_EXTRA_INDEX_URL"):
        if rng.random() < 0.25:
            machine.environ[name] = next(addresses)
    machine.compile(machine.environ)
    own, server.paths = server.paths, []
    machine.compile_with(machine.choose())
    assert own
    assert server.paths == own
