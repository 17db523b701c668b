"""`[tool.gpustack]`, `--locked` and `--loosen`."""

import pytest

from tests.support.binaries import write_wheel
from tests.support.world import T4, snapshot

TABLE = """
[project]
name = "app"

[tool.gpustack]
hosts = ["p4d"]
driver = 580
python = 3.10
glibc = "2.35"
source = "pypi"
requirements = ["torch<2.9"]
"""


def decide(world, *args, table=TABLE):
    (world.project / "pyproject.toml").write_bytes(table.encode())
    return world.gpustack("resolve", "--dry-run", "--json", *args)


def test_bare_resolve_takes_the_project(world):
    ran = decide(world)
    assert (ran.versions["torch"], ran.data["stack"]["variant"]) == ("2.8.0", "cu128")
    assert "Python 3.10," in world.gpustack("resolve", "--dry-run").stdout


@pytest.mark.parametrize(
    ("args", "torch", "variant"),
    [
        (["torch==2.10.*"], "2.10.0", "cu128"),
        (["torchrec==1.0.0"], "2.5.1", "cu124"),
        (["--loosen", "torch"], "2.14.1", "cu130"),
        (["--loosen", "torch", "torch<2.11"], "2.10.0", "cu128"),
        (["--driver", "470"], "2.0.1", "cu117"),
        (["--gpu", "v100", "torch"], "2.8.0", "cu128"),
        (["--host", "g4dn", "torch"], "2.8.0", "cu128"),
        (["--cpu"], "2.8.0", "cpu"),
        (["--cpu", "--source", "any"], "2.8.0+cpu", "cpu"),
        (["--no-project", "--source", "pypi", "--python", "3.11"], "2.14.1", "cpu"),
    ],
)
def test_options_win(world, args, torch, variant):
    ran = decide(world, *args)
    assert (ran.versions["torch"], ran.data["stack"]["variant"]) == (torch, variant)


def test_host_file_brings_its_own_driver(world):
    (world.project / "h.jsonl").write_text('{"driver": "470", "gpus": ["a100"], "glibc": "2.35"}')
    assert decide(world, "--host", "h.jsonl").versions["torch"] == "2.0.1"


def test_remedies_overrule_the_project(world):
    ran = decide(world, table=TABLE.replace("580", "535").replace("<2.9", ">=2.11"))
    assert [each["message"].split()[0] for each in ran.data["remedies"]] == [
        "Loosen", "Allow", "Upgrade", "Leave",
    ]  # fmt: skip
    assert {world.gpustack(*each["args"]).status for each in ran.data["remedies"]} == {0}


def test_options_lift_the_keys_that_they_contradict(world):
    table = TABLE.replace("torch<2.9", "fbgemm-gpu-cpu==1.3.0")
    assert decide(world, "fbgemm-gpu==1.2.0", table=table).versions["fbgemm-gpu"] == "1.2.0"
    assert list(decide(world, "--without", "fbgemm-gpu", table=table).versions) == ["torch"]
    table = TABLE + 'without = ["fbgemm-gpu"]\nsplit = true\n'
    assert "torchrec" in decide(world, "torchrec", table=table).versions
    assert decide(world, "--install", "--gpu", "t4", table=table).status == 0
    assert decide(world, "--install", table=table).status == 2


def test_remedies_work_with_the_projects_login_and_do_not_show_it(world):
    world.add_stack()
    url = world.index.url.replace("://", "://bob:sesame@") + "/simple"
    table = f'[tool.gpustack]\nindex-url = "{url}"\nrequirements = ["fbgemm-gpu>=1.5"]\n'
    (world.project / "pyproject.toml").write_text(table)
    ran = world.resolve(*T4, "--source", "pypi")
    assert ("sesame" in ran.stdout + ran.stderr, "****" in ran.stdout + ran.stderr) == (
        False,
        False,
    )
    assert world.gpustack(*ran.data["remedies"][0]["args"]).status == 0
    source = next(each for each in ran.data["remedies"] if "from source" in each["message"])
    assert world.gpustack(*source["args"], "--dry-run", "--json").data["name"] == "fbgemm-gpu"


@pytest.mark.parametrize("args", [[], ["--no-project", *T4, "--python", "3.11", "-r", "in.txt"]])
def test_what_explain_offers_takes_that_train_in_spite_of_a_pin(world, args):
    (world.project / "in.txt").write_text("fbgemm-gpu<1.2\n")
    ran = decide(world, "--explain", *args, table=TABLE.replace("torch<2.9", "fbgemm-gpu<1.2"))
    train = ran.data["explanation"][-1]
    after = world.gpustack(*train["remedies"][0]["args"], "--json")
    assert (train["train"], after.versions["fbgemm-gpu"]) == ("fbgemm-gpu 1.2", "1.2.0")


def test_remedy_overrules_a_requirements_file(world):
    (world.project / "in.txt").write_text("fbgemm-gpu>=1.5\n")
    ran = world.resolve(*T4, "--python", "3.11", "--dry-run", "-r", "in.txt")
    assert world.gpustack(*ran.data["remedies"][0]["args"], "--json").versions["torch"] == "2.8.0"


def test_table_as_people_type_it(world):
    typed = TABLE.replace('hosts = ["p4d"]', "Host = 'P4D'").replace('"pypi"', '"PyPI"')
    typed = "\ufeff```toml\n" + typed + "find_links = []\n```\n"
    assert decide(world, table=typed.replace("\n", "\r\n")).data == decide(world).data


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("driver =", "drivr =", "Did you mean `driver`"),
        ("580", "[580]", "`tool.gpustack.driver` must hold text"),
        ("driver = 580", "cpu = 'no'", "must be `true` or `false`"),
        ('"pypi"', '"conda"', "must be `pypi` or `pytorch`"),
        ("driver = 580", "schema = 2", "has format 2"),
        ("driver = 580", "driver = 535.104.05", "not valid TOML"),
        ("driver = 580", "x = " + "[" * 5000, "not valid TOML"),
    ],
    ids=range(7),
)
def test_bad_table_is_named(world, old, new, said):
    ran = decide(world, table=TABLE.replace(old, new))
    assert (ran.status, said in ran.stderr) == (2, True), ran.stderr[:500]


def test_another_tools_broken_file_is_left_alone(world):
    assert decide(world, table="[tool.other\n").status == 0


@pytest.mark.slow
def test_paths_are_the_projects_from_any_folder(world):
    world.add_stack()
    world.plug_in()
    (world.project / "pyproject.toml").write_text(
        '[tool.gpustack]\nmatrices = ["../overlay"]\nfind-links = ["../house"]\n'
    )
    top, world.project = world.project, world.project / "src"
    world.project.mkdir()
    lock = world.gpustack("resolve", "--json").data["lock"]
    assert lock.startswith("../lockfiles/sm75-r570")
    assert world.gpustack("install", lock).status == 0
    assert (top / ".venv/pyvenv.cfg").is_file()
    assert world.gpustack("verify").status == 0


@pytest.fixture
def locked(world):
    world.add_stack()
    write_wheel(world.pypi, "tool", "1.0", requires=["extra; extra == 'more'"])
    write_wheel(world.pypi, "extra", "1.0")
    assert world.resolve(*T4, "tool").status == 0
    write_wheel(world.pypi, "tool", "2.0")
    before = snapshot(world.project)
    yield lambda *args: world.resolve("--locked", *args)
    assert {k: v for k, v in snapshot(world.project).items() if ".venv" not in k} == before


@pytest.mark.slow
def test_locked_passes_in_spite_of_newer_releases_and_better_hosts(world, locked):
    assert locked(*T4, "tool").status == 0
    assert locked("--gpu", "a100", "--driver", "580", "tool>=1").status == 0
    world.index.requests.clear()
    assert (locked(*T4, "tool", "--dry-run").status, world.index.requests) == (0, [])
    assert locked(*T4, "tool", "--install").data["verify"]["status"] == "unverified"


@pytest.mark.slow
def test_locked_fails_on_each_kind_of_change(world, locked):
    for args, code, said in [
        ((*T4, "tool>=2"), "lock-outdated", "the lock has tool 1.0"),
        ((*T4, "tool", "extra"), "lock-outdated", "the lock lacks it"),
        ((*T4, "tool[more]"), "lock-outdated", "extra would go from (none) to 1.0"),
        ((*T4, "tool", "torch<2.8"), "lock-outdated", "the lock has torch 2.8.0"),
        ((*T4, "tool", "--without", "torchrec"), "lock-outdated", "leaves out"),
        (("--cpu", "tool"), "lock-outdated", "a CUDA stack"),
        (("--gpu", "b200", "--driver", "580", "tool"), "arch-not-compiled", "B200"),
        (
            ("--gpu", "t4", "--driver", "470", "tool", "--python", "3.9"),
            "no-wheel-for-platform",
            "3.9",
        ),
        ((*T4, "tool", "--out", "elsewhere"), "lock-outdated", "There is no lock"),
    ]:
        ran = locked(*args)
        assert (ran.status, ran.codes("conflicts")[0], said in ran.stderr) == (1, code, True), ran
        assert "--locked" not in ran.data["remedies"][0]["args"]


def test_loosening_a_package_that_nothing_names_is_said(world):
    args = ("--dry-run", "--gpu", "t4", "--driver", "580", "NumPy<2", "--loosen")
    assert "loosen-unused" in world.resolve(*args, "nunpy").codes("warnings")
    assert "loosen-unused" not in world.resolve(*args, "NumPy").codes("warnings")
