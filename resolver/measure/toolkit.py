"""Which CUDA toolkit a package or a library was built with."""

import re
from collections.abc import Iterable

from packaging.version import Version

from resolver.measure.archive import ArchiveMember
from resolver.measure.elf import Library

# Only libraries whose number has always been the toolkit's major.
_CUDA_LIBRARY = re.compile(r"lib(?:cudart|cublas|cublasLt|nvrtc)(?:-\w+)?\.so\.(\d{1,3})(?!\d)")
_TORCH_CUDA = re.compile(r"^cuda\b[^=\n]*= *['\"](\d{1,3}\.\d{1,3})", re.MULTILINE)


def stated_cuda(members: Iterable[ArchiveMember]) -> Version | None:
    """torch states its toolkit."""
    member = next((member for member in members if member.path == "torch/version.py"), None)
    stated = _TORCH_CUDA.search(member.text()) if member else None
    return Version(stated[1]) if stated else None


def find_cuda(code: Library, brought: Iterable[str] = ()) -> Version | None:
    """The runtime that it links gives the major, and a cubin the minor.

    With a static runtime the GPU code gives both. Failing that, it may be a CUDA library itself.
    """
    major = _major_of(code.needed)
    if toolkits := [toolkit for toolkit in code.toolkits if major in (None, toolkit.major)]:
        return max(toolkits)
    major = major or max(code.cuda_majors, default=None) or _major_of(brought)
    return Version(str(major)) if major else None


def _major_of(libraries: Iterable[str]) -> int | None:
    matches = map(_CUDA_LIBRARY.match, libraries)
    return max((int(match[1]) for match in matches if match), default=None)
