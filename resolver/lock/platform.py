"""The one platform that a lock is made for, and the requirements that apply there."""

from collections.abc import Sequence

from msgspec.structs import replace
from packaging.markers import Marker, UndefinedComparison, UndefinedEnvironmentName
from packaging.requirements import Requirement

from resolver.model.build import minor_of
from resolver.model.host import Host
from resolver.model.wanted import Requirements
from resolver.runtime.errors import UsageError


def common_platform(hosts: Sequence[Host]) -> Host:
    """The hosts' Python and machine, with the oldest of their glibcs."""
    kinds = sorted({f"Python {host.python_label} on {host.machine}" for host in hosts})
    if len(kinds) > 1:
        raise UsageError(
            f"One lock serves one Python and one machine, and the hosts have {' and '.join(kinds)}",
            "Choose the Python with `--python`, and lock each machine by itself.",
        )
    glibcs = [host.glibc for host in hosts if host.glibc]
    return replace(hosts[0], glibc=min(glibcs, default=None))


def anonymous(hosts: Sequence[Host]) -> tuple[Host, ...]:
    """The hosts as a lock records them: only what the decision rests on, each kind once."""
    kinds = {
        replace(
            host,
            name=None,
            python=minor_of(host.python),
            gpus=tuple(sorted(set(host.gpus), key=str)),
        )
        for host in hosts
    }
    return tuple(sorted(kinds, key=repr))


def lock_name(hosts: Sequence[Host]) -> str:
    """Such as `sm80-r535-py311`, `gfx942-py312` or `cpu-py311`."""
    cards = sorted({gpu.sm for host in hosts for gpu in host.gpus if gpu.sm})
    branch = min((host.driver.branch for host in hosts if host.gpus and host.driver), default=None)
    kind = "gpu" if any(host.gpus for host in hosts) else "cpu"
    targets = {gpu.gfx for host in hosts for gpu in host.gpus if gpu.gfx}
    parts = [f"sm{sm.major}{sm.minor}" for sm in cards]
    parts = parts or sorted(targets, key=lambda gfx: (len(gfx), gfx)) or [kind]
    parts += [f"r{branch}"] if branch else []
    parts += ["py" + hosts[0].python_label.replace(".", "")]
    parts += ["aarch64"] if hosts[0].machine == "aarch64" else []
    return "-".join(parts)


def marker_environment(host: Host) -> dict[str, str]:
    full = f"{host.python_minor}.{host.python.micro}"
    return {
        "implementation_name": "cpython",
        "implementation_version": full,
        "os_name": "posix",
        "platform_machine": host.machine,
        "platform_python_implementation": "CPython",
        "platform_release": "",
        "platform_system": "Linux",
        "platform_version": "",
        "python_full_version": full,
        "python_version": host.python_minor,
        "sys_platform": "linux",
    }


def applicable(wanted: Requirements, host: Host) -> Requirements:
    """What is left of `wanted` once its markers are evaluated for `host`."""
    if not (wanted.requirements or wanted.constraints or wanted.direct):
        return wanted

    environment = marker_environment(host)

    def holds(marker: Marker | None) -> bool:
        try:
            return marker is None or marker.evaluate(environment)
        except (UndefinedComparison, UndefinedEnvironmentName, KeyError, ValueError) as error:
            raise UsageError(f"The marker `{marker}` cannot be evaluated: {error}") from error

    def unmarked(requirements: Sequence[Requirement]) -> tuple[Requirement, ...]:
        return tuple(Requirement(str(r).partition(";")[0]) for r in requirements if holds(r.marker))

    return replace(
        wanted,
        requirements=unmarked(wanted.requirements),
        constraints=unmarked(wanted.constraints),
        direct=tuple(d for d in wanted.direct if holds(Marker(d.marker) if d.marker else None)),
        hashed=tuple(h for h in wanted.hashed if holds(Marker(h.marker) if h.marker else None)),
    )
