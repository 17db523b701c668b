"""What the ranks and the hub say to each other."""

from typing import Any

from msgspec import Struct

# How long the hub waits for an answer that is due.
GRACE_S = 5.0


class _WireMessage(Struct, frozen=True, kw_only=True, tag=True):
    pass


class Hello(_WireMessage, frozen=True, kw_only=True):
    rank: int
    host: str
    node: int
    local_size: int


class Welcome(_WireMessage, frozen=True, kw_only=True):
    hub: Hello
    left_s: float


class Deputy(_WireMessage, frozen=True, kw_only=True):
    """The deputy gives the result if the hub is lost."""

    appointed: bool


class Alone(_WireMessage, frozen=True, kw_only=True):
    """A rank's checks by itself. `bad_usage` marks a finding that is an error of the command's."""

    variant: str | None = None
    packages: dict[str, str] = {}
    gpus: list[dict[str, str | None]] = []  # an AMD card has no `sm`
    checks: list[dict[str, str]] = []
    findings: list[dict[str, str]] = []
    bad_usage: bool = False
    backend: str | None = None
    device: str = "cpu"
    gpu_uuid: str | None = None
    must_agree: dict[str, str] = {}


class Go(_WireMessage, frozen=True, kw_only=True):
    devices: list[str]  # by rank


class JointStep(Struct, frozen=True, kw_only=True):
    """A joint check that has ended. With no `finding`, it passed."""

    name: str
    finding: dict[str, str] | None = None
    wrong_from: list[int] | None = None  # for a wrong value: the ranks whose data it was
    fatal: bool = False  # the process died in it
    echo: bool = False  # the error only says that a peer is gone


class Together(_WireMessage, frozen=True, kw_only=True):
    """How far a rank has come in the joint checks."""

    steps: list[JointStep]
    running: str | None = None
    collectives: int | None = None  # how many it has entered
    suspended: bool = False

    @property
    def error(self) -> JointStep | None:
        return next((s for s in self.steps if s.finding and s.wrong_from is None), None)


class Stop(_WireMessage, frozen=True):
    """Asks for a `Together`, finished or not."""


class Interrupted(_WireMessage, frozen=True):
    """The rank got a signal, as all on a node do when one of them exits."""


class End(_WireMessage, frozen=True, kw_only=True):
    """Only the rank that is to print gets the `verdict`."""

    exit_status: int
    verdict: dict[str, Any] | None = None


Message = Hello | Welcome | Deputy | Alone | Go | Together | Stop | Interrupted | End


class RankRecord(Struct, kw_only=True):
    """What the hub knows of a rank that has arrived."""

    hello: Hello
    alone: Alone | None = None
    together: Together | None = None
    interrupted: bool = False
    gone: bool = False
