"""The addresses that an export may name: with no credential, and as text that no tool expands."""

import os
import re
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from resolver.index.addresses import recordable
from resolver.index.settings import choose_indexes
from resolver.model.build import Build
from resolver.model.finding import Notice
from resolver.model.indexes import IndexOptions
from resolver.runtime.errors import UsageError
from resolver.runtime.redaction import bare
from resolver.runtime.variables import VARIABLE

# This machine's pip and uv settings stay out, so that an export is the same wherever it is made.
_NO_SETTINGS = {"UV_NO_CONFIG": "1", "PIP_CONFIG_FILE": os.devnull}
_SAFE = "%/:@+=,[]#&"


class ExportIndexes(NamedTuple):
    index_url: str | None  # None leaves it to the tool
    extra_index_urls: tuple[str, ...]
    torch_index_url: str
    pyg_index_url: str
    pages: tuple[str, ...]  # the `--find-links` that are URLs
    folders: tuple[str, ...]  # and the others, relative where they were given so

    @property
    def remote(self) -> tuple[str, ...]:
        """The addresses that may serve in-house wheels."""
        return (*self.pages, *self.extra_index_urls, *filter(None, [self.index_url]))

    def folder_of(self, build: Build) -> str | None:
        for folder in self.folders:
            if any(os.path.isfile(os.path.join(folder, name)) for name in build.files):
                return folder
        return None


def choose_sources(options: IndexOptions) -> tuple[ExportIndexes, list[Notice]]:
    found = choose_indexes(options, environ=_NO_SETTINGS)
    links = [
        unquote(urlsplit(link).path) if link.startswith("file://") else link
        for link in found.find_links
    ]
    pages = [link for link in links if not os.path.isabs(link)]
    relative = {os.path.abspath(link) for link in options.find_links if not os.path.isabs(link)}
    folders = [os.path.relpath(x) if x in relative else x for x in links if os.path.isabs(x)]
    sources = ExportIndexes(
        index_url=_index(found.index_url) if found.index_url else None,
        extra_index_urls=tuple(map(_index, found.extra_index_urls)),
        torch_index_url=_index(found.torch_index_url).rstrip("/"),
        pyg_index_url=_index(found.pyg_index_url).rstrip("/"),
        pages=tuple(map(_index, pages)),
        folders=tuple(plain(folder, "A `--find-links` folder") for folder in folders),
    )
    given = [found.index_url or "", *found.extra_index_urls, found.torch_index_url]
    given += [found.pyg_index_url, *pages]
    notices = [
        Notice("login-left-out", f"{_index(url)} is exported without its login or query")
        for url in given
        if urlsplit(url).query or "@" in urlsplit(url).netloc
    ]
    return sources, notices


def _index(url: str) -> str:
    parts = urlsplit(url)
    if parts.netloc and "@" in parts.path + parts.query + parts.fragment:
        raise UsageError(
            "An index's address has an `@` after its host, so part of it may be a password",
            "Leave the login out, or percent-encode each `/`, `#`, `?` and `@` that is data.",
        )
    return public_url(url.partition("#")[0])


def public_url(url: str) -> str:
    """Percent-encoding leaves the address the same, and nothing in it for a shell or a template."""
    return quote(bare(url), safe=_SAFE, errors="surrogateescape")


def locked_url(url: str) -> str:
    """As `public_url`, for an address of the lock. Its variables stay, also in a login or query."""
    if not VARIABLE.search(url):
        return public_url(url)
    parts = VARIABLE.split(recordable(url))
    parts[::2] = [quote(text, safe=f"{_SAFE}?", errors="surrogateescape") for text in parts[::2]]
    parts[1::2] = [f"${{{name}}}" for name in parts[1::2]]
    return "".join(parts)


def plain(path: str, what: str) -> str:
    """pip expands `${X}` and cuts at ` #`, and Apptainer expands `{{X}}`, however it is quoted."""
    if not path.isprintable() or re.search(r"\$\{|\{\{|(^|\s)#", path):
        raise UsageError(
            f"{what} cannot be written into an export: {path[:200]!r}",
            "Give it a path with no control character, `${`, `{{` or ` #`.",
        )
    return path
