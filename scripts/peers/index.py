"""A loopback stand-in for PyPI and the PyTorch index, which lists what the matrices list.

The peers have the PyTorch index's address built in, so this is also their HTTPS proxy. It answers
such a request itself, under a certificate made for the run, and forwards nothing.
"""

import io
import ssl
import threading
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import quote, unquote

from packaging.requirements import Requirement

from resolver.model.build import ROLE_OF, Build
from resolver.runtime import process
from resolver.runtime.errors import UnavailableError

_PYTORCH = "download.pytorch.org"

Listing = dict[str, dict[str, Build]]  # a project's path, then a wheel's name


def list_wheels(builds: Iterable[Build]) -> Listing:
    """Leaves out what an installer would pass over, and what may never have been published."""
    listing: Listing = {}
    for build in builds:
        if build.confirmed and not build.yanked:
            root = "/simple" if build.source == "pypi" else f"/whl/{build.version.local}"
            wheels = {f"{_stem(build)}-{tag}.whl": build for tag in build.tags}
            listing.setdefault(f"{root}/{build.name}", {}).update(wheels)
    return listing


def _stem(build: Build) -> str:
    return f"{build.name.replace('-', '_')}-{build.version}"


def empty_wheel(build: Build) -> bytes:
    """Metadata alone, with the requirements that bear on the stack."""
    lines = ["Metadata-Version: 2.1", f"Name: {build.name}", f"Version: {build.version}"]
    if build.requires_python:
        lines.append(f"Requires-Python: {build.requires_python}")
    lines += [
        f"Requires-Dist: {line}"
        for line in build.requires
        if Requirement(line).name.lower().replace("_", "-") in ROLE_OF
    ]
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as wheel:
        wheel.writestr(f"{_stem(build)}.dist-info/METADATA", "\n".join(lines) + "\n")
        wheel.writestr(f"{_stem(build)}.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    return data.getvalue()


class Index(ThreadingTCPServer):
    """Not an HTTPServer, which looks up its own name."""

    daemon_threads = True

    def __init__(self, listing: Listing, folder: Path) -> None:
        self.listing = listing
        self.asked: list[str] = []  # the path of each request
        self.refused: list[str] = []  # hosts other than the PyTorch index
        self.authority, self.tls = _certify(folder)
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"

    def answer(self, path: str) -> tuple[str, bytes] | None:
        """The content's type, and the content."""
        if wheels := self.listing.get(path):
            links = (f'<a href="{quote(f"{path}/{name}")}">{name}</a>' for name in wheels)
            return "text/html", "\n".join(["<!DOCTYPE html>", *links]).encode()
        project, _, name = path.rpartition("/")
        build = self.listing.get(project, {}).get(name)
        return ("application/zip", empty_wheel(build)) if build else None


class _Handler(BaseHTTPRequestHandler):
    server: Index

    def do_CONNECT(self) -> None:
        if self.path != f"{_PYTORCH}:443":
            self.server.refused.append(self.path)
            self.send_error(403)
            return
        self.send_response(200)
        self.end_headers()
        with self.server.tls.wrap_socket(self.connection, server_side=True) as tunnel:
            _Handler(tunnel, self.client_address, self.server)

    def do_GET(self) -> None:
        path = unquote(self.path).rstrip("/")
        self.server.asked.append(path)
        answer = self.server.answer(path)
        kind, content = answer or ("text/plain", b"")
        self.send_response(200 if answer else 404)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Connection", "close")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        pass


def _certify(folder: Path) -> tuple[Path, ssl.SSLContext]:
    """A throwaway authority's certificate, and a server's context with one that it has signed."""
    request = "openssl req -x509 -days 1 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256"
    for options in (
        "-subj /CN=peers -keyout ca.key -out ca.pem -addext keyUsage=keyCertSign",
        f"-subj /CN={_PYTORCH} -keyout index.key -out index.pem -CA ca.pem -CAkey ca.key "
        f"-addext subjectAltName=DNS:{_PYTORCH} -addext basicConstraints=CA:FALSE",
    ):
        result = process.run(f"{request} {options}".split(), timeout_s=60, cwd=folder)
        if not result.ok:
            raise UnavailableError(f"OpenSSL 3 is needed, and `openssl` said: {result.stderr}")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "index.pem", folder / "index.key")
    return folder / "ca.pem", context


@contextmanager
def serve(builds: Iterable[Build], folder: Path) -> Iterator[Index]:
    with Index(list_wheels(builds), folder) as index:
        threading.Thread(target=index.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield index
        finally:
            index.shutdown()
