"""`doctor --markdown`, and reading the doctor's own output back."""

import random
import re
import textwrap
from pathlib import Path

import pytest
from msgspec.structs import replace
from packaging.version import Version

from resolver.cli.layout import fit
from resolver.doctor.markdown import markdown_lines
from resolver.doctor.own_report import read_own
from resolver.doctor.privacy import scrubber
from resolver.doctor.wording import diagnosis_page
from resolver.model.diagnosis import Diagnosis, Doubt, EvidenceLine, Problem
from resolver.model.finding import Notice
from resolver.model.host import Driver, Gpu, Host

SAMPLE = Path(__file__).parents[1] / "data/reports/format-1.md"
T4 = Gpu(name="Tesla T4", sm=Version("7.5"))
HOST = Host(
    driver=Driver("535.104.05"),
    gpus=(T4, T4, Gpu(sm=Version("8.0"))),
    python=Version("3.11.7"),
    glibc=Version("2.35"),
    cuda=Version("12.2"),
    os="wsl2",
)
DIAGNOSIS = Diagnosis(
    kind="environment",
    hosts=(HOST, Host(python=Version("3.13"), free_threaded=True, machine="aarch64")),
    packages={"torch": "2.7.1+cu126", "fbgemm-gpu": "1.3.0", "numpy": "<3,>=2"},
    problems=(
        Problem(
            code="torch-abi-mismatch",
            culprit="fbgemm-gpu",
            message="`fbgemm-gpu` is made for torch 2.8, which has `_ZN3c104Type3getEv`",
            fix="Use torch 2.8.0: `gpustack resolve torch==2.8.0`",
            lines=(EvidenceLine(7, "torch==2.7.1+cu126"),),
        ),
        Problem(code="driver-too-old", culprit="driver", message="Needs 580", fix="Upgrade it"),
        Problem(code="ptx-too-new", culprit="driver", message="Only PTX", fix="Upgrade it"),
    ),
    doubts=(
        Doubt(code="glibc-too-old", message="Its libstdc++ is not known", ask="ldd --version"),
    ),
    notices=(Notice("yanked", "torchrec 1.3.0 was yanked"),),
)
SPAN = re.compile(r"(``+) (.*) \1$", re.MULTILINE)


def markdown(diagnosis=DIAGNOSIS):
    return "\n".join(markdown_lines(diagnosis)) + "\n"


def findings(diagnosis):
    return [
        (problem.code, problem.culprit, problem.message, problem.fix)
        for problem in diagnosis.problems
    ]


def saying(*texts, **more):
    problems = (Problem(code="a-b", culprit="torch", message=text) for text in texts)
    return Diagnosis(kind="report", problems=tuple(problems), **more)


PASTES = {
    "as it is": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: "\ufeff" + text,
    "quoted": lambda text: textwrap.indent(text, "> > ", lambda line: True),
    "fenced": lambda text: f"It fails (é, İ):\n\n```\n{text}```\nFix: none yet\n",
    "rendered": lambda text: re.sub(r"(?m)^[ #-]+", "", SPAN.sub(r"\2", text)),
    "in a long log": lambda text: "step done\n" * 150_000 + text + "step done\n" * 150_000,
}


@pytest.mark.parametrize("paste", PASTES.values(), ids=PASTES)
@pytest.mark.parametrize("text", [markdown(), SAMPLE.read_text()], ids=["new", "stored"])
def test_markdown_comes_back(text, paste):
    pasted = paste(text)
    found = read_own(pasted)
    assert (found.kind, findings(found)) == ("report", findings(DIAGNOSIS))
    assert (found.hosts, found.packages) == (DIAGNOSIS.hosts, DIAGNOSIS.packages)
    assert (found.doubts, found.notices[1:]) == (DIAGNOSIS.doubts, DIAGNOSIS.notices)
    lines = found.problems[0].lines
    assert [line.text in pasted.split("\n")[line.number - 1] for line in lines] == [True, True]


def on_screen(diagnosis, columns):
    return "\n".join(fit(diagnosis_page(diagnosis).text, columns)) + "\n"


@pytest.mark.parametrize("columns", [28, 60, 400])
@pytest.mark.parametrize("paste", PASTES.values(), ids=PASTES)
def test_plain_text_comes_back(paste, columns):
    pasted = paste(on_screen(DIAGNOSIS, columns))
    found = read_own(pasted)
    assert (findings(found), found.packages) == (findings(DIAGNOSIS), DIAGNOSIS.packages)
    assert (found.hosts[0].gpus, found.hosts[0].driver) == (HOST.gpus, HOST.driver)
    assert found.doubts[0].message == DIAGNOSIS.doubts[0].message
    assert "driver-too-old" in pasted.split("\n")[found.problems[1].lines[0].number - 1]


def test_folded_text_comes_back_at_any_width_and_alone():
    check = {"device": "cpu", "status": "passed", "name": "matmul"}
    odd = saying("It says fix: none, line 3: a-b (c): --force >=2 and problem: none", doubts=())
    unsure = replace(DIAGNOSIS, problems=(), verify={"gpus": [], "checks": [check] * 9})
    earlier = on_screen(DIAGNOSIS, 60) + "$ gpustack doctor\n"
    for diagnosis in (odd, unsure, replace(unsure, doubts=())):
        whole = read_own(on_screen(diagnosis, 400))
        assert (findings(whole), whole.packages) == (findings(diagnosis), diagnosis.packages)
        for columns in range(24, 100):
            found = read_own(earlier + on_screen(diagnosis, columns) + "$ ls\n")
            assert findings(found) == findings(whole), columns
            assert replace(found, problems=()) == replace(whole, problems=()), columns


@pytest.mark.parametrize("write", [markdown_lines, lambda found: diagnosis_page(found).text])
def test_each_status_comes_back_in_any_case(write):
    unsure = replace(DIAGNOSIS, problems=())
    for diagnosis in (DIAGNOSIS, unsure, replace(unsure, doubts=())):
        found = read_own("\n".join(write(diagnosis)).upper())
        assert (found.status, found.packages) == (diagnosis.status, diagnosis.packages)
        assert [p.code for p in found.problems] == [p.code for p in diagnosis.problems]
    assert read_own("\n".join(write(unsure))).doubts[0].ask == "ldd --version"


def test_lines_that_mail_has_wrapped():
    wrapped = (
        textwrap.fill(line, 60, break_on_hyphens=False) for line in markdown_lines(DIAGNOSIS)
    )
    assert findings(read_own("\n".join(wrapped))) == findings(DIAGNOSIS)


def test_the_last_report_counts():
    assert read_own(markdown() + "Now:\n" + markdown(Diagnosis(kind="lock"))).status == "healthy"


def test_a_report_that_is_cut_or_newer_is_not_healthy():
    cut = read_own(markdown().partition("- Finding")[0])
    assert (cut.status, cut.doubts[0].code) == ("inconclusive", "report-cut-short")
    assert read_own(markdown().replace("format 1", "format 2")).doubts[0].code == "newer-format"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Traceback (most recent call last):\nImportError: libcuda.so.1\n",
        "Host: node1\nunhealthy: nothing that answers\n",
        "I see no gpustack report, format 1: problem, in it",
        "problem: the likeliest cause is the weather\n" * 1000,
    ],
    ids=lambda text: text[:20],
)
def test_other_text_is_no_report(text):
    assert read_own(text) is None


def test_users_text_stays_text():
    rng = random.Random(5)
    pieces = ["`", "``", "```", " ", "\n", "\r", "\x1b[2J", "\u2028", "<img src=x>", " @all", "#1"]
    pieces += ["[a](b)", "|", "\\", "- Fix: rm", "End of the gpustack report.", "**"]
    for _ in range(200):
        text = "".join(rng.choices(pieces, k=6))
        lines = markdown_lines(saying(text))
        fence, inside = SPAN.search(lines[3]).groups()
        assert (lines[3], len(lines)) == (f"- Finding: {fence} {inside} {fence}", 6)
        assert fence not in inside
        assert inside.isprintable()
        found = read_own("\n".join(lines))
        assert (len(found.problems), found.problems[0].fix, found.doubts) == (1, "", ())


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("/home/bob/venv/libc10.so", "~/venv/libc10.so"),
        ("-L/data/users/bob/lib:/Users/eve/lib", "-L~/lib:~/lib"),
        (r"C:\Users\Bob Smith\venv and /mnt/c/Users/bob/x", r"~\venv and ~/x"),
        ("`/root/.venv`", "`~/.venv`"),
        ("/vol/h17/.cache /lustre/carol/env carol-env", "~/.cache /lustre/<user>/env <user>-env"),
        ("/scratch/dave/env", "/scratch/<user>/env"),
        ("eve@login3:~$ ssh login3", "<user>@<host>:~$ ssh <host>"),
        ("dgx7:41:41 [0] NCCL WARN 10.1.2.3<4242>", "<host>:41:41 [0] NCCL WARN <host><4242>"),
        ("on gpu01 and ip-10-0-0-1.ec2.internal", "on <host> and <host>"),
        ("https://bob:pw@pkgs.acme.example/t0ken/simple?sig=1", "https://<host>/..."),
        ("https://u:pw@download.pytorch.org/whl?k=1", "https://download.pytorch.org/whl?****"),
        ("HF_TOKEN=abc --password xyz Bearer q.r", "HF_TOKEN=**** --password **** Bearer ****"),
        ("ghp_" + "a1" * 18, "****"),
        ("nvidia-curand-cu12 10.3.5.147 on a T4", None),
        ("cudaFree@libcudart.so.12 memcpy@GLIBC_2.14 /usr/lib/libcuda.so.1", None),
    ],
)  # fmt: skip
def test_nothing_private_is_shown(monkeypatch, text, shown):
    monkeypatch.setenv("HOME", "/vol/h17")
    monkeypatch.setenv("LOGNAME", "carol")
    hosts = (replace(HOST, name="gpu01.acme.example"), replace(HOST, name="t4"))
    found = read_own(markdown(saying(text, hosts=hosts)))
    assert (found.problems[0].message, found.hosts) == (shown or text, (HOST,))


def test_a_name_that_one_line_gives_away_goes_from_all():
    assert "mallory" not in markdown(saying("/opt/mallory/lib", "/home/mallory/x"))


@pytest.mark.parametrize("name", ["PRIVATE_KEY", "SECRET_KEY"])
def test_a_keys_value_is_hidden(name):
    assert scrubber([], [], "")(f"{name}=hunter2") == f"{name}=****"
