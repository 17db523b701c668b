"""What the solver is asked, and what it answers."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.version import Version

from resolver.model.build import ROLES, Build, Role, Stack
from resolver.model.finding import Finding, Notice
from resolver.model.host import Host


class Request(Struct, frozen=True, kw_only=True):
    hosts: tuple[Host, ...]
    roles: tuple[Role, ...] = ROLES
    companions: tuple[Role, ...] = ()
    # The requirements and constraints whose markers hold on the hosts, under canonical names.
    pins: tuple[Requirement, ...] = ()
    # Where markers make them differ: the pins on each other Python and machine.
    pins_on: dict[tuple[str, str], tuple[Requirement, ...]] = {}
    source: Literal["pypi", "pytorch"] | None = None
    nightly: bool = False
    kept: dict[Role, Version] = {}  # an earlier lock's choices
    refuted: frozenset[str] = frozenset()  # identities of builds that proved absent or unfit

    @property
    def cpu(self) -> bool:
        return not any(host.gpus for host in self.hosts)

    @property
    def amd(self) -> bool:
        return any(host.amd for host in self.hosts)

    @property
    def one_platform(self) -> bool:
        return len({host.platform for host in self.hosts}) == 1

    def on(self, hosts: tuple[Host, ...]) -> Request:
        """For other hosts, with the pins that hold on the first of them."""
        moved = hosts[0].platform != self.hosts[0].platform
        pins = self.pins_on.get(hosts[0].platform, self.pins) if moved else self.pins
        return replace(self, hosts=hosts, pins=pins)

    def offers(self, build: Build) -> bool:
        same_kind = bool(build.nightly) == self.nightly
        refuted = self.refuted and build.identity in self.refuted
        return same_kind and build.is_of(self.source) and not refuted


class Solution(Struct, frozen=True):
    stack: Stack
    notices: tuple[Notice, ...]


class Remedy(Struct, frozen=True, kw_only=True):
    """A change to the request, after which it has been solved."""

    message: str
    loosen: tuple[str, ...] = ()  # the packages whose versions are left open
    require: str | None = None
    any_source: bool = False
    keep_nothing: bool = False
    python: str | None = None
    driver: str | None = None
    glibc: str | None = None
    split: bool = False
    torch_alone: bool = False
    build: tuple[str, ...] = ()  # in place of `resolve`: the requirements for `gpustack build`
    cpu: bool = False


class Conflict(Finding, frozen=True):
    host: Host | None = None  # the one that it is about


class Refusal(Struct, frozen=True):
    conflicts: tuple[Finding, ...]
    remedies: tuple[Remedy, ...] = ()


class PassedOver(Struct, frozen=True):
    """A train that is newer than the one chosen, by its leading package."""

    role: Role
    minor: Version
    reasons: tuple[Conflict, ...]
    remedies: tuple[Remedy, ...] = ()
