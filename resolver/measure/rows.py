"""Turn measurements into matrix rows."""

from collections.abc import Set

from resolver.measure.wheel import Measurement
from resolver.model.build import Build, Source


def build_of(measured: Measurement, source: Source, read: str, files: dict[str, str]) -> Build:
    code = measured.code
    linked = code.exports if measured.name == "torch" else code.imports
    return Build(
        name=measured.name,
        version=measured.version,
        source=source,
        evidence="measured",
        read=read,
        pure=measured.pure and measured.name == "torchrec",
        cuda=measured.cuda,
        fatbins=dict(sorted(code.fatbins.items(), key=lambda item: (-item[1], item[0]))) or None,
        zstd="zstd" in code.compression,
        ptx_isa=max(code.ptx_isas, default=None),
        needed=tuple(sorted(code.needed)),
        glibc=code.floor("GLIBC"),
        glibcxx=code.floor("GLIBCXX"),
        cxx11_abi=_string_abi(linked),
        unpacked_mib=measured.unpacked_mib,
        requires_python=measured.requires_python,
        requires=measured.requires,
        files=dict(sorted(files.items())),
    )


def _string_abi(symbols: Set[str]) -> bool | None:
    """Which std::string crosses the boundary to torch: the C++11 one, the old `Ss`, or none."""
    if any("__cxx11" in symbol or "B5cxx11" in symbol for symbol in symbols):
        return True
    return False if any("RKSs" in symbol for symbol in symbols) else None
