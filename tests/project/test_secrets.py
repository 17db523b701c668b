"""A planted secret, in each position of each kind of address, is in no file and no output."""

import json
import random
import shutil
import sys
from urllib.parse import quote, unquote

import pytest
import tomli
import tomli_w
import yaml
from uv import find_uv_bin

from resolver.index.addresses import recordable
from resolver.requirements.read import read_wanted
from resolver.runtime import redaction
from resolver.runtime.environment import records
from resolver.runtime.errors import UsageError
from resolver.runtime.variables import expand, substitute
from tests.support.binaries import write_wheel
from tests.support.declared_wheels import DECLARED, publish
from tests.support.exports import FORMATS, export, needs_declared_train, run_pip_section
from tests.support.images import as_script, build
from tests.support.install_script import install_sh
from tests.support.projects import write_project
from tests.support.world import T4, snapshot

# Every planted secret holds this, whichever way the rest of it is encoded.
MARK = "Zq7sekret"
TOKEN = f"{MARK}%2B%2Fx%3D"


def planted(url, *, query=False):
    """Put a secret in the user, the password and the path, and if asked in the query."""
    scheme, _, host, *path = url.split("/")
    address = "/".join([scheme, "", f"u{TOKEN}:p{TOKEN}@{host}", f"tok-{TOKEN}", *path])
    return f"{address}?key={TOKEN}" if query else address


def leaks(runs, *folders):
    """Return the outputs and the files that hold a secret."""
    found = [ran for ran in runs if MARK in ran.stdout + ran.stderr]
    for folder in folders:
        files = snapshot(folder).items()
        found += [
            folder / name
            for name, data in files
            if MARK in repr(data) or MARK in str(folder / name)
        ]
    return found


@pytest.fixture
def scrubber(monkeypatch):
    """The scrubber as a new process has it."""
    monkeypatch.setattr(redaction, "_secret_segments", {})
    monkeypatch.setattr(redaction, "_tokens", frozenset())
    monkeypatch.setattr(redaction, "_bare_logins", frozenset())
    monkeypatch.setattr(redaction, "_values", frozenset())
    return redaction


@pytest.mark.parametrize("seed", range(40))
def test_any_secret_is_hidden_however_a_tool_quotes_it(scrubber, seed):
    rng = random.Random(seed)
    head, tail = ("".join(rng.choices("qxzjkw", k=rng.randint(4, 9))) for _ in range(2))
    secret = quote(head + rng.choice(["", *"+/=@'~:._-"]) + tail, safe=rng.choice(["", "'=+"]))
    path = rng.choice(["/{}/simple", "/api/pypi/{}", "/t-{}/whl"]).format(secret)
    scrubber.hide_settings([f"name=https://{secret}:{secret}@M.example:443{path}?k={secret}"])
    for spelling in (path, path.replace("%2B", "+").replace("%2F", "%2f"), quote(path)):
        for text in (
            f"Failed to fetch: `https://{secret}:{secret}@m.example{spelling}/a/?k={secret}`",
            f"Collecting a @ https://{quote(unquote(secret))}:****@m.example{spelling}/a.whl",
            f"An index URL (https://m.example{spelling}) could not be queried",
            f"That is https://m.example{spelling}.",
            f"UV_FIND_LINKS=file:///w,https://m.example{spelling},https://b.example",
            f"Max retries exceeded with url: {spelling}/a/?k={secret} (Caused by",
            f"after connection broken by 'Refused': {spelling}?k={secret}/a/",
            f"Location 'm.example{spelling}/a/' is ignored",
        ):
            shown = scrubber.redact(text)
            assert (head in shown, tail in shown) == (False, False), shown
            assert scrubber.redact(shown) == shown


def test_what_is_no_secret_stays(scrubber):
    scrubber.hide_environment({"UV_INDEX": "https://m.example/artifactory/api/pypi/acme/simple"})
    scrubber.hide_typed("https://n.example/team/Ab3dEf9/cu128")
    for text, shown in {
        "https://m.example/artifactory/api/pypi/acme/simple/acme-lib/acme-1.0.tar.gz": (
            "https://m.example/artifactory/api/pypi/****/simple/acme-lib/acme-1.0.tar.gz"
        ),
        "https://n.example/team/Ab3dEf9/cu128/torch/": "https://n.example/team/****/cu128/torch/",
        "acme in /home/acme/Ab3dEf9 and https://o.example/acme/": None,
        "git+https://${USER}:${TOKEN}@o.example/lib.git": None,
    }.items():
        assert scrubber.redact(text) == (shown or text)


def test_a_proxy_with_no_scheme(scrubber):
    scrubber.hide_environment({"https_proxy": "ann:hunter2@proxy.example:3128"})
    assert scrubber.redact("Bad proxy ann:hunter2@proxy.example") == "Bad proxy ****@proxy.example"


@pytest.mark.parametrize(
    ("typed", "recorded"),
    [
        ("a[x] @ https://u:pw@h/t/a.zip?k=pw#egg=a", "a[x] @ https://h/t/a.zip#egg=a"),
        ("https://me:${T}@h/${T}/a.zip?sig=pw&k=${T}", "https://me:${T}@h/${T}/a.zip?k=${T}"),
        ("git+https://${U}:pw@h/a@v1 ; os_name == 'a'", "git+https://h/a@v1 ; os_name == 'a'"),
        ("git+https://${T}@h/a.git", "git+https://${T}@h/a.git"),
        ("git+ssh://git:pw@h/a.git", "git+ssh://git@h/a.git"),
        ("a @ ${BASE}/a.zip?k=pw", "a @ ${BASE}/a.zip"),
        ("numpy>=2", "numpy>=2"),
    ],
)
def test_the_form_that_is_safe_to_write_down(typed, recorded):
    assert recordable(typed) == recorded


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("a[x]@HTTPS://h/${T}/a.zip ; os_name == 'posix'", "https://h/${T}/a.zip"),
        ("-e 'git+https://${T}@h/a.git@${T}#egg=a'", "git+https://${T}@h/a.git@${T}#egg=a"),
        ("a @ ${URL}[x]", "${URL}"),
        ("${LINE}", None),
    ],
)
def test_an_address_keeps_its_variables(scrubber, tmp_path, line, written):
    (tmp_path / "r.txt").write_text(line)
    environ = {"T": "v", "URL": "https://h/v/a.zip", "LINE": "a @ https://h/v/a.zip"}
    (direct,) = read_wanted([], [tmp_path / "r.txt"], environ=environ).direct
    assert (direct.written, "$" in direct.location) == (written, False)


@pytest.mark.parametrize("value", ["", "a\n-i http://x", "a b", "a/b"])
def test_a_value_that_cannot_be_used_is_named_and_not_shown(value):
    with pytest.raises(UsageError, match="`T`") as caught:
        expand("a", "https://me:${T}@h/a.zip", {"T": value})
    assert not value or value not in caught.value.message


def configure(world, source, urls):
    """Give the indexes in one of the ways that there are, and return the options for that."""
    index, extra, links, torch, pyg = urls
    del world.env["UV_DEFAULT_INDEX"]
    world.env |= {"TORCH_INDEX_URL": torch, "PYG_INDEX_URL": pyg}
    if source == "options":
        del world.env["TORCH_INDEX_URL"], world.env["PYG_INDEX_URL"]
        names = ("index-url", "extra-index-url", "find-links", "torch-index-url", "pyg-index-url")
        return [f"--{name}={url}" for name, url in zip(names, urls, strict=True)]
    if source == "file":
        world.env |= {"INDEX": index, "SECRET_PART": TOKEN}
        text = f"-i ${{INDEX}}\n--extra-index-url {extra}\n-f {links}\n"
        (world.root / "in.txt").write_text(text.replace(TOKEN, "${SECRET_PART}", 3))
        return ["-r", world.root / "in.txt"]
    if source == "variables":
        world.env |= {"UV_DEFAULT_INDEX": index, "UV_INDEX": f"corp={extra}"}
    elif source == "pip.conf":
        text = f"[global]\nindex-url = {index}\nextra-index-url = {extra}\nfind-links = {links}\n"
        (world.root / source).write_text(text)
        world.env["PIP_CONFIG_FILE"] = str(world.root / source)
    elif source == "uv.toml":
        indexes = [
            {"url": extra},
            {"url": links, "format": "flat"},
            {"url": index, "default": True},
        ]
        (world.project / source).write_text(tomli_w.dumps({"index": indexes}))
    else:
        table = {"index-url": index, "extra-index-urls": [extra], "find-links": [links]}
        (world.project / source).write_text(tomli_w.dumps({"tool": {"gpustack": table}}))
    return []


@pytest.mark.slow
@needs_declared_train
@pytest.mark.parametrize(
    "source", ["options", "variables", "file", "pip.conf", "uv.toml", "pyproject.toml"]
)
def test_an_index_s_secrets_are_in_no_file_and_no_output(world, source):
    publish(world)
    write_wheel(world.root / "served/extra", "private", "1.0")
    (world.root / "served/links.html").write_text("<html></html>")
    url = world.index.url
    urls = [planted(f"{url}/{path}", query=True) for path in ("simple", "extra", "links.html")]
    urls += [planted(f"{url}/{path}") for path in ("whl", "pyg")]
    world.options = configure(world, source, urls)
    world.env["XDG_CACHE_HOME"] = str(world.root / "cache")
    # The proxy also keeps uv from going out to the network, were a mirror missed.
    proxy = url.replace("://", f"://u{TOKEN}:p{TOKEN}@")
    world.env |= {"HTTP_PROXY": proxy, "HTTPS_PROXY": proxy}

    asked = (*T4, *DECLARED, "private", "-v")
    runs = [world.resolve(*asked, "--install", "--force")]
    assert runs[0].status == 0, runs
    assert "/****/simple/" in (world.lock / "pylock.toml").read_text()
    runs.append(world.gpustack("resolve", *world.options, *T4, "torch==9", "--dry-run"))
    world.index.failing[""] = 500
    runs.append(world.resolve(*asked))
    assert [ran.status for ran in runs] == [0, 1, 3], runs
    assert "127.0.0.1" in runs[2].data["message"]
    if source == "uv.toml":
        world.index.failing = {"simple": 500}
        runs.append(install_sh(world, "uv", "--force"))
        assert (runs[-1].status, "/****/" in runs[-1].stderr) == (3, True), runs[-1]
    assert leaks(runs, world.lock, world.venv, world.root / "cache", world.root / "tmp") == []


def test_pylock_installs_where_nothing_is_secret(world):
    world.add_stack()
    mirror = world.env["UV_DEFAULT_INDEX"].replace("://", f"://me:{TOKEN}@")
    assert world.resolve(*T4, UV_DEFAULT_INDEX=mirror).status == 0
    install = (find_uv_bin(), "pip", "install", "--python", sys.executable, "--target", "t")
    ran = world.run(*install, "-r", world.lock / "pylock.toml")
    assert (ran.status, (world.project / "t/filelock.py").exists()) == (0, True), ran


def serve_repository(world, name):
    """Serve a project as a git repository, and return its commit."""
    write_project(source := world.root / name, name)
    git = ["git", "-C", source, "-c", "user.name=a", "-c", "user.email=a@example.org"]
    served = world.root / f"served/{name}.git"
    for args in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "first"]):
        world.run(*git, *args)
    world.run(*git, "clone", "--bare", ".", served)
    world.run("git", "-C", served, "update-server-info")
    return world.run(*git, "rev-parse", "HEAD").stdout.strip()


def lock_addresses(world, *args, git=True):
    """Lock requirements with variables in each position, and return the result."""
    world.add_stack()
    for name in ("priv", "whole", "typed"):
        write_wheel(world.root / "served/files", name, "1.0")
    host = world.index.url.removeprefix("http://")
    lines = [
        f"http://me:${{T}}@{host}/tok-${{T}}/files/priv-1.0-py3-none-any.whl?key=${{T}}",
        "whole @ ${WHOLE}",
        f"typed @ http://u{TOKEN}:p{TOKEN}@{host}/files/typed-1.0-py3-none-any.whl?key={TOKEN}",
    ]
    if git:
        lines.append(f"git+http://${{T}}@{host}/tok-${{T}}/lib.git@main")
    (world.root / "in.txt").write_text("\n".join(lines))
    whole = planted(f"{world.index.url}/files/whole-1.0-py3-none-any.whl", query=True)
    world.env |= {"T": TOKEN, "WHOLE": whole, "XDG_CACHE_HOME": str(world.root / "cache")}
    ran = world.resolve(*T4, "-r", world.root / "in.txt", "-v", *args)
    assert ran.status == 0, ran
    return ran


def check_environment(folder):
    """It holds the packages, and each of their files is as its RECORD says."""
    (site,) = folder.glob("lib/*/site-packages")
    assert {path.stem for path in site.glob("*.py")} >= {"priv", "whole", "typed", "lib"}
    hashes, broken = records.read_hashes([site])
    noted = [str(path) for path in site.glob("*/direct_url.json")]
    assert (len(noted), broken, records.differing(noted, hashes)) == (4, set(), [])


@pytest.mark.slow
def test_a_requirement_s_variables_are_locked_and_expanded_to_install(world):
    commit = serve_repository(world, "lib")
    runs = [lock_addresses(world, "--install")]
    host = world.index.url.removeprefix("http://")
    text = (world.lock / "requirements.txt").read_text()
    place = f"http://me:${{T}}@{host}/tok-${{T}}/files/priv-1.0-py3-none-any.whl"
    assert f"priv @ {place}?key=${{T}} " in text
    assert "whole @ ${WHOLE} " in text
    assert f"typed @ http://{host}/files/typed-1.0-py3-none-any.whl " in text
    (entry,) = json.loads((world.lock / "stack.json").read_text())["unhashed"]
    assert entry["url"] == f"git+http://${{T}}@{host}/tok-${{T}}/lib.git@{commit}"

    links = ("--find-links", world.house)
    bundle = ("bundle", world.lock, *world.options, "--out")
    runs += [install_sh(world, tool, *links) for tool in ("uv", "pip")]
    runs.append(world.gpustack(*bundle, "bundle"))
    runs.append(world.resolve(*T4, "-r", world.root / "in.txt", "--locked", T=f"{MARK}rotated"))
    assert [ran.status for ran in runs] == [0] * 5, runs
    assert f"tok-{MARK}+/x=/files/priv-1.0-py3-none-any.whl" in world.index.requests
    for name in (".venv", "uv", "pip"):
        check_environment(world.project / name)

    unset = [world.install(T=""), install_sh(world, "uv", *links, T="")]
    unset += [world.gpustack(*bundle, "other", T="")]
    unset += [world.resolve(*T4, "-r", world.root / "in.txt", T="")]
    assert [(ran.status, "`T`" in ran.stderr) for ran in unset] == [(2, True)] * 4, unset
    judged = world.gpustack("doctor", "--lock", world.lock, *T4, T="", WHOLE="")
    assert judged.status != 2, judged

    world.index.failing = {"files": 500, "lib.git": 500}
    shutil.rmtree(world.root / "uv-cache")
    failed = [world.install("-v"), world.gpustack(*bundle, "other")]
    failed += [install_sh(world, "pip", *links), world.resolve(*T4, "-r", world.root / "in.txt")]
    assert [ran.status for ran in failed] == [3] * 4, failed
    assert leaks([*runs, *unset, *failed], world.project, *world.root.glob("cache/gpu*")) == []


@pytest.mark.slow
def test_exports_keep_the_variables_and_an_image_does_not_keep_their_values(world):
    serve_repository(world, "lib")
    lock_addresses(world)
    mirror = ("--index-url", world.env["UV_DEFAULT_INDEX"], "--find-links", world.house)
    runs = {form: export(world, form, *mirror) for form in FORMATS if form != "conda"}
    assert all("/tok-${T}/files/" in ran.stdout for ran in runs.values()), runs
    assert "--secret id=T,env=T --secret id=WHOLE,env=WHOLE" in runs["dockerfile"].stdout
    assert "--mount=type=secret,id=WHOLE" in runs["dockerfile"].stdout

    (world.project / "pyproject.toml").write_text(runs["uv"].stdout)
    assert world.run(find_uv_bin(), "lock", "--python", sys.executable).status == 0
    locked = tomli.loads((world.project / "uv.lock").read_text())["package"]
    assert {package["name"] for package in locked} >= {"priv", "whole", "typed", "lib"}

    image = world.root / "image"
    shutil.copytree(world.house, image / "run/gpustack/wheels-1")
    (image / "run/secrets").mkdir()
    for name in ("T", "WHOLE"):
        (image / "run/secrets" / name).write_text(world.env.pop(name) + "\n")
    built = build(world, as_script(runs["dockerfile"].stdout))
    assert built.status == 0, built
    check_environment(image / "opt/venv")
    (image / "run/secrets/T").unlink()
    home = image / "opt/gpustack"
    arguments = (home / "pip-install", image / "run/secrets", home / "variables.txt")
    unset = world.run(sys.executable, "-S", home / "fetch.py", *arguments)
    assert (unset.status, "`T`" in unset.stderr) == (2, True), unset
    assert leaks([*runs.values(), built], image / "opt") == []


@pytest.mark.slow
def test_conda_s_pip_expands_the_variables(world):
    lock_addresses(world, git=False)
    mirror = ("--index-url", world.env["UV_DEFAULT_INDEX"], "--find-links", world.house)
    ran = export(world, "conda", *mirror)
    assert (leaks([ran]), "Set T, WHOLE where pip runs" in ran.stderr) == ([], True)
    installed = run_pip_section(world, yaml.safe_load(ran.stdout))
    assert installed.status == 0, installed


def test_variables_in_an_argument_and_in_a_project_s_own_dependencies(world):
    world.add_stack()
    files = f"{world.index.url}/tok-${{T}}/files"
    for name in ("priv", "dep"):
        write_wheel(world.root / "served/files", name, "1.0")
    write_project(world.project / "app", "app")
    path = world.project / "app/pyproject.toml"
    dependency = f"dep @ {files}/dep-1.0-py3-none-any.whl"
    path.write_text(
        path.read_text().replace("[build-", f'dependencies = ["{dependency}"]\n[build-')
    )
    argument = f"priv @ {files}/priv-1.0-py3-none-any.whl"
    ran = world.resolve(*T4, "./app", argument, T=MARK)
    assert (ran.status, leaks([ran], world.lock)) == (0, []), ran
    text = (world.lock / "requirements.txt").read_text()
    assert (argument in text, dependency in text) == (True, True)


def test_a_variable_that_holds_a_revision_too_is_refused(world):
    world.add_stack()
    serve_repository(world, "lib")
    ran = world.resolve(*T4, "lib @ ${U}", U=f"git+{world.index.url}/tok-{MARK}/lib.git@main")
    assert (ran.status, "outside the variable" in ran.stderr, leaks([ran])) == (2, True, [])


@pytest.mark.parametrize("value", ["Ab%2FSEKRETtail99", "Ab%2fSEKRET%2Ftail", "SEK#RET", "A#R/RET"])
def test_a_secret_is_hidden_past_a_separator_in_it(scrubber, value):
    address = substitute("https://m.example/tok-${TOKEN}/files/a.whl", {"TOKEN": value})
    for shown in (scrubber.redact(f"Failed to fetch `{address}`"), scrubber.public(address)):
        assert ("RET" in shown, "/files/a.whl" in shown) == (False, True), shown


@pytest.mark.parametrize(
    ("typed", "recorded"),
    [
        ("h/a.whl?sv=2020&se=2030-01-01T00%3A00%3A00Z&sig=${T}", None),
        ("h/a.whl?sv=2020&key=plain&id=SEKRET123&word&sig=${T}", "h/a.whl?sv=2020&sig=${T}"),
        ("h/a.whl?sv=2020", "h/a.whl"),
        ("${T}:x@h/a.whl", None),
        ("oauth2:${T}@h/a.whl", None),
        ("${USER}:hunter@h/a.whl", "h/a.whl"),
        ("SEKRET123:${PW}@h/a.whl", "h/a.whl"),
        ("h/a.zip#token=SEKRET999&subdirectory=b&sha256=0", "h/a.zip#subdirectory=b&sha256=0"),
        ("h/a.whl#token=SEKRET999; os_name == 'posix'", "h/a.whl; os_name == 'posix'"),
    ],
)
def test_an_address_keeps_what_an_install_needs_and_no_typed_key(typed, recorded):
    assert recordable(f"a @ https://{typed}") == f"a @ https://{recorded or typed}"


@pytest.mark.parametrize(("name", "value"), [("GH_PAT", f"{MARK}1"), ("ANY", "sekretsekretsekr")])
def test_any_variable_in_the_address_of_a_dependency_is_kept(world, name, value):
    world.add_stack()
    address = f"{world.index.url}/tok-${{{name}}}/files/priv-1.0-py3-none-any.whl"
    wrap = write_wheel(world.root / "local", "wrap", "1.0", requires=[f"priv @ {address}"])
    world.env[name] = value
    ran = world.resolve(*T4, str(wrap))
    assert (ran.status != 0, value in ran.stdout + ran.stderr) == (True, False), ran
    write_wheel(world.root / "served/files", "priv", "1.0")
    ran = world.resolve(*T4, str(wrap))
    assert ran.status == 0, ran
    assert address in (world.lock / "requirements.txt").read_text()
    assert value not in repr(snapshot(world.lock))


def test_a_value_that_is_in_an_address_by_chance_stays():
    address = "https://files.example/simple/ubuntu2204/a-1-py3-none-linux_x86_64.whl"
    values = ("https://files.example", "example", "simple", "ubuntu", "x86_64")
    assert redaction.replace_values(address, dict.fromkeys(values, "${A}")) == address
