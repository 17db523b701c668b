"""Users' text files give the same result in any encoding that marks itself, or a clear error."""

import codecs
import io
import random

import pytest

from resolver import paths
from resolver.detect.hostfile import read_host_file
from resolver.requirements.read import read_wanted
from resolver.runtime.errors import UsageError
from tests.support.fake_nvidia import nvidia_facts
from tests.support.world import T4

ENCODINGS = {
    "utf-8": b"",
    "utf-8-sig": b"",
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
}
HOST = '{"name": "nœud", "driver": "570", "gpus": ["t4"], "python": "3.11", "machine": "x86_64"}'


def encoded(text, encoding):
    return ENCODINGS[encoding] + text.encode(encoding)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_text_comes_back_as_it_was_written(encoding):
    rng = random.Random(1)
    texts = ["".join(rng.choices("a=#\r\né中😀", k=length)) for length in range(40)]
    texts.append("a" + "😀" * (paths.MIB // 4))  # a character lies across two reads
    for text in texts:
        file = io.BytesIO(encoded(text, encoding))
        assert paths.decode_to_utf8(file, 2 * paths.MIB).decode() == text


def test_requirements_and_their_includes_may_each_have_their_own_encoding(tmp_path):
    (tmp_path / "r.txt").write_bytes(encoded("torch==2.7.1\r\n-r bäse.txt\r\n", "utf-16-le"))
    comments = "# José's list…\nnumpy ; python_version > '3'  # naïve\npandas\n"
    (tmp_path / "bäse.txt").write_bytes(comments.encode("cp1252"))
    wanted = read_wanted([], [tmp_path / "r.txt"])
    assert [requirement.name for requirement in wanted.requirements] == ["torch", "numpy", "pandas"]


@pytest.mark.parametrize(
    "line",
    [
        b"./caf\xe9",
        b"a @ https://u:s3cret\xe9@h.example/a.whl",
        b"a @ https://h.example/a.whl#subdirectory=caf\xe9",
        b"--find-links caf\xe9  # wheels",
        b'out = "lock #1 caf\xe9"',
        b"torch\xa0",
        "pandas".encode("utf-16"),  # as PowerShell's `>>` adds it to a file in UTF-8
    ],
)
def test_undecodable_byte_outside_a_comment_is_named_by_its_line(tmp_path, line):
    (tmp_path / "r.txt").write_bytes(b"# caf\xe9\r\nnumpy\r\n" + line)
    with pytest.raises(UsageError, match=r"r\.txt`, line 3 is not UTF-8") as raised:
        read_wanted([], [tmp_path / "r.txt"])
    assert "s3cret" not in raised.value.message


def test_host_file_may_have_an_undecodable_title_but_no_such_host(tmp_path):
    path = tmp_path / "hosts"
    for data in (encoded(HOST, "utf-16-be"), b"Caf\xe9\n# caf\xe9\n" + HOST.encode()):
        path.write_bytes(data)
        assert [entry.name for entry in read_host_file(path, nvidia_facts())[0]] == ["nœud"]
    path.write_bytes(b"\n" + HOST.encode("cp1252"))
    with pytest.raises(UsageError, match="hosts`, line 2 is not UTF-8"):
        read_host_file(path, nvidia_facts())


def test_project_lock_and_report_are_read_in_utf_16(world):
    files = {
        "pyproject.toml": '[tool.gpustack]\r\nrequirements = ["torch==2.7.1"]\r\n',
        "frozen.txt": "torch==2.8.0\r\nfbgemm-gpu==1.0.0\r\n",
        "log": "ImportError: libcudart.so.12: cannot open shared object file\r\n" + "ошибка\n" * 50,
    }
    for name, text in files.items():
        (world.project / name).write_bytes(encoded(text, "utf-16-le"))
    assert world.resolve(*T4, "--python", "3.11", "--dry-run").versions["torch"] == "2.7.1"
    lock = world.gpustack("doctor", "--lock", "frozen.txt", *T4, "--python", "3.11", "--json")
    assert "torch-abi-mismatch" in lock.codes("findings")
    report = world.gpustack("doctor", "--report", "log", "--json")
    assert "libcudart.so.12" in report.data["findings"][0]["message"]
