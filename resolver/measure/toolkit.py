"""Find which CUDA toolkit a package or a library was built with."""

import re
from collections.abc import Iterable

from packaging.version import Version

from resolver.measure.archive import ArchiveMember
from resolver.measure.elf import Library

# These are the libraries whose number has always been the toolkit's major.
_CUDA_LIBRARY = re.compile(r"lib(?:cudart|cublas|cublasLt|nvrtc)(?:-\w+)?\.so\.(\d{1,3})(?!\d)")
_TORCH_CUDA = re.compile(r"^cuda\b[^=\n]*= *['\"](\d{1,3}\.\d{1,3})", re.MULTILINE)


def stated_cuda(members: Iterable[ArchiveMember]) -> Version | None:
    """Return the toolkit that torch states in its version.py, if these are torch's files."""
    for member in members:
        if member.path == "torch/version.py":
            match = _TORCH_CUDA.search(member.text())
            return Version(match[1]) if match else None
    return None


def find_cuda(code: Library, bundled: Iterable[str] = ()) -> Version | None:
    """Return the toolkit that built the code, or its major alone if no more can be told.

    The runtime that the code links gives the major, and a cubin the minor. With a static runtime
    the GPU code gives both. Failing that, one of the `bundled` libraries may be CUDA's own.
    """
    linked_major = _major_of(code.needed)
    toolkits = [toolkit for toolkit in code.toolkits if linked_major in (None, toolkit.major)]
    if toolkits:
        return max(toolkits)
    major = linked_major or max(code.cuda_majors, default=None) or _major_of(bundled)
    if not major:
        return None
    return Version(str(major))


def _major_of(libraries: Iterable[str]) -> int | None:
    """Return the newest CUDA major that the names of these libraries carry."""
    matches = map(_CUDA_LIBRARY.match, libraries)
    majors = [int(match[1]) for match in matches if match]
    return max(majors, default=None)
