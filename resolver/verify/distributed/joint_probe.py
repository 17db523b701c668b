"""Run checks with the other ranks: `python joint_probe.py EVENTS PULSE DEVICES CHECK...`.

It runs in the target's interpreter, from Python 3.7 on, beside a copy of the probe. DEVICES lists
every rank's, with commas. All data can be traced to the rank that sent it. A wrong value is a fact
and not an error: the rank goes on, so that the others are not left waiting.
"""

from __future__ import annotations

import contextlib
import datetime
import json
import os
import sys
import threading
import time
from collections.abc import Iterable
from typing import Any

from resolver.runtime.checks import probe
from resolver.runtime.checks.probe import BAGS, DIM, GRADIENTS, LEARNING_RATE, ROWS, WEIGHTS, tensor

PIECE = 256
DEVICES: list[str] = []
# The hub ends the check. A rank that gave up by itself would hide the one that it waited for.
PATIENCE = datetime.timedelta(days=1)


def place() -> tuple[int, range]:
    return int(os.environ["RANK"]), range(len(DEVICES))


def compare(parts: Iterable[tuple[int | None, str, Any, Any]]) -> dict[str, Any]:
    """Each part is the rank that it came from, its name, what was found and what is right."""
    texts, sources = [], set()
    for source, what, found, wanted in parts:
        try:
            probe.expect(what, found, wanted)
        except probe.WrongValueError as error:
            texts.append(str(error))
            sources.add(source)
    return {"wrong": texts[0], "from": sorted(s for s in sources if s is not None)} if texts else {}


def piece(sender: int, receiver: int) -> list[float]:
    """Small integers, whose sum over thousands of ranks is still exact in float32."""
    return [float(1 + (sender * 37 + receiver * 101 + at) % 1021) for at in range(PIECE)]


def part(values: list[Any], index: int, length: int = PIECE) -> list[Any]:
    return values[index * length : (index + 1) * length]


def process_group(device: str) -> None:
    import torch
    import torch.distributed as dist

    if device != "cpu":
        torch.cuda.set_device(torch.device(device))
    dist.init_process_group("gloo" if device == "cpu" else "nccl", timeout=PATIENCE)


def all_reduce(device: str) -> dict[str, Any]:
    """Each rank has a piece to which the others add zeros; all add to the last."""
    import torch.distributed as dist

    rank, ranks = place()
    mine = [x if owner == rank else 0.0 for owner in ranks for x in piece(owner, 0)]
    values = tensor(mine + piece(rank, 1), device, "float32")
    dist.all_reduce(values)
    found, shared = values.tolist(), [piece(sender, 1) for sender in ranks]
    total = [sum(row[at] for row in shared) for at in range(PIECE)]
    owned = [(r, f"the part of rank {r}", part(found, r), piece(r, 0)) for r in ranks]
    return compare([*owned, (None, "the sum", found[len(mine) :], total)])


def all_to_all(device: str) -> dict[str, Any]:
    import torch.distributed as dist

    rank, ranks = place()
    sent = [x for receiver in ranks for x in piece(rank, receiver)]
    received = tensor([0.0] * len(sent), device, "float32")
    dist.all_to_all_single(received, tensor(sent, device, "float32"))
    found = received.tolist()
    return compare((r, f"the data from rank {r}", part(found, r), piece(r, rank)) for r in ranks)


def weights_of(owner: int, reader: int) -> list[list[float]]:
    """Each rank owns one table, in which each rank reads and trains a block of rows."""
    return [[w + 100 * owner + 7 * reader for w in row] for row in WEIGHTS]


def gradient_of(owner: int, reader: int, bag: int) -> list[float]:
    return [g + 3 * owner + reader for g in GRADIENTS[bag]]


def sums_of(owner: int, reader: int) -> list[list[float]]:
    rows = weights_of(owner, reader)
    return [[sum(rows[row][column] for row in bag) for column in range(DIM)] for bag in BAGS]


def trained(owner: int, reader: int) -> list[list[float]]:
    rows = weights_of(owner, reader)
    for at, bag in enumerate(BAGS):
        for row in bag:
            for column, gradient in enumerate(gradient_of(owner, reader, at)):
                rows[row][column] -= LEARNING_RATE * gradient
    return rows


def sharded_model(device: str, ranks: range) -> Any:
    import torch
    import torchrec
    from torchrec.distributed import DistributedModelParallel, planner
    from torchrec.distributed.embeddingbag import EmbeddingBagCollectionSharder

    configs = [
        torchrec.EmbeddingBagConfig(
            name=f"t{r}",
            num_embeddings=ROWS * len(ranks),
            embedding_dim=DIM,
            feature_names=[f"{r}"],
        )
        for r in ranks
    ]
    tables = torchrec.EmbeddingBagCollection(tables=configs, device=torch.device("meta"))
    sharders = [EmbeddingBagCollectionSharder(fused_params={"learning_rate": LEARNING_RATE})]
    only = planner.ParameterConstraints(sharding_types=["table_wise"], compute_kernels=["fused"])
    plan = planner.EmbeddingShardingPlanner(
        topology=planner.Topology(world_size=1, compute_device=torch.device(device).type),
        constraints={f"t{r}": only for r in ranks},
    ).plan(tables, sharders)
    # The planner might leave a rank idle, and it takes all nodes to have as many GPUs.
    for r in ranks:
        sharding = plan.plan[""][f"t{r}"]
        (shard,) = sharding.sharding_spec.shards
        sharding.ranks, shard.placement = [r], type(shard.placement)(f"rank:{r}/{DEVICES[r]}")
    return DistributedModelParallel(
        tables, device=torch.device(device), plan=plan, sharders=sharders
    )


def sharded_step(device: str) -> dict[str, Any]:
    import torchrec
    from torchrec.distributed import comm_ops

    rank, ranks = place()
    # Dividing by a number of ranks that is no power of two is not exact.
    comm_ops.set_gradient_division(False)
    model = sharded_model(device, ranks)

    def own_table() -> Any:
        return (
            model.state_dict()[f"embedding_bags.t{rank}.weight"].local_shards()[0].tensor.detach()
        )

    own_table().copy_(tensor([w for r in ranks for w in weights_of(rank, r)], device, "float32"))
    batch = torchrec.KeyedJaggedTensor(
        keys=[f"{r}" for r in ranks],
        values=tensor([rank * ROWS + index for index in probe.INDICES] * len(ranks), device),
        lengths=tensor(probe.LENGTHS * len(ranks), device, "int32"),
    )
    output = model(batch).wait()
    owners, pooled = list(map(int, output.keys())), output.values()
    sums = pooled.tolist()
    gradients = [[g for r in owners for g in gradient_of(r, rank, at)] for at in range(len(BAGS))]
    pooled.backward(tensor(gradients, device, "float32"))
    rows = own_table().tolist()
    found = {r: [part(row, at, DIM) for row in sums] for at, r in enumerate(owners)}
    forward = [(r, f"the sums from rank {r}", found.get(r), sums_of(r, rank)) for r in ranks]
    back = [
        (r, f"the rows trained by rank {r}", part(rows, r, ROWS), trained(rank, r)) for r in ranks
    ]
    return compare(forward + back)


def count_collectives(pulse_path: str) -> None:
    """After a hang, the rank that entered the fewest is the one that the others waited for."""
    last = None
    while True:
        time.sleep(0.1)
        # Importing here would race with the checks, and there is no group at first.
        with contextlib.suppress(Exception):
            count = sys.modules["torch.distributed"].group.WORLD._get_sequence_number_for_group()
            if count != last:
                last = count
                beat(pulse_path, count)


def beat(pulse_path: str, collectives: int | None) -> None:
    with open(pulse_path, "a", encoding="ascii") as file:
        print(json.dumps({"pid": os.getpid(), "collectives": collectives}), file=file)


def main(events_path: str, pulse_path: str, devices: str, *names: str) -> None:
    probe.prepare_process()
    beat(pulse_path, None)
    DEVICES.extend(devices.split(","))
    probe.CHECKS["process-group"] = process_group
    probe.CHECKS["all-reduce"] = all_reduce
    probe.CHECKS["all-to-all"] = all_to_all
    probe.CHECKS["sharded-step-joint"] = sharded_step
    with open(events_path, "a", encoding="ascii") as events:
        for name in names:
            if "error" in probe.run_logged(events, name, DEVICES[place()[0]]):
                break
            if name == "process-group":
                threading.Thread(target=count_collectives, args=[pulse_path], daemon=True).start()
    # Leaving would break the connections of ranks that are still at work.
    threading.Event().wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
