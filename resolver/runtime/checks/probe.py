"""Run the named checks in this interpreter: `python probe.py EVENTS_FILE cpu|cuda CHECK...`.

A line of JSON goes to EVENTS_FILE as each check starts and ends. Libraries print freely to stdout
and stderr, so neither can carry results. This file imports nothing of gpustack.
"""

from __future__ import annotations

import contextlib
import ctypes
import glob
import importlib
import importlib.util
import itertools
import json
import os
import re
import resource
import runpy
import signal
import socket
import sys
import traceback
from typing import Any, Callable, TextIO

OPERATORS = (
    "asynchronous_complete_cumsum",
    "block_bucketize_sparse_features",
    "permute_2D_sparse_data",
)
GENAI = "fbgemm-gpu-genai"
# With this file, from 1.4 on, it is made to share the folder `fbgemm_gpu` with fbgemm-gpu.
GENAI_MARK = "fbgemm_gpu/docs/target.genai.json.py"
# The checks that apply only where the stack has this module.
SUBMODULES = {
    "cpp-extension": "torch.utils.cpp_extension",
    "metrics": "torchrec.metrics.metric_module",
    "nvrtc": "torch.cuda.jiterator",
}
# The first two cannot work without these packages, though the rest of the stack can.
_OPTIONAL_PACKAGES = ("setuptools", "torchmetrics")
# An error that passes only through these packages is the stack's own.
_STACK_PACKAGES = (
    *_OPTIONAL_PACKAGES,
    "_distutils_hack",
    "distutils",
    "fbgemm_gpu",
    "lightning_utilities",
    "numpy",
    "packaging",
    "pkg_resources",
    "torch",
    "torchrec",
)
_PR_SET_PDEATHSIG = 1

# Every number is a small integer or a half, so results are exact in any order of summation and in
# TF32. Row 3 is looked up three times, one bag is empty, and rows 2, 4, 6 and 8 are never read.
ROWS, DIM, LEARNING_RATE = 12, 8, 0.5
BAGS = [[3, 10, 0], [], [7], [3, 11, 5, 3], [9, 1], [10]]
LENGTHS = [len(bag) for bag in BAGS]
OFFSETS = [0, *itertools.accumulate(LENGTHS)]
INDICES = [index for bag in BAGS for index in bag]
WEIGHTS = [[float(row * DIM + column - 40) for column in range(DIM)] for row in range(ROWS)]
GRADIENTS = [[float(1 + bag + 2 * column) for column in range(DIM)] for bag in range(len(BAGS))]


class WrongValueError(Exception):
    """A kernel ran, and its result is not the one computed here."""


def expect(what: str, found: Any, wanted: Any) -> None:
    if found == wanted:
        return
    if isinstance(found, list) and len(found) == len(wanted):
        for position, pair in enumerate(zip(found, wanted)):
            expect(f"{what}[{position}]", *pair)
    raise WrongValueError(f"{what} is {found}, not {wanted}")


def tensor(values: Any, device: str, dtype: str = "int64") -> Any:
    import torch

    return torch.tensor(values, dtype=getattr(torch, dtype), device=torch.device(device))


def survey(device: str) -> dict[str, Any]:
    """What is installed, found without importing any of it."""
    versions: dict[str, str] = {}
    owners: list[str] = []
    for folder in sys.path:
        owners_here = []
        for info in sorted(glob.glob(os.path.join(glob.escape(folder), "*.*-info"))):
            text = read(f"{info}/METADATA") or read(f"{info}/PKG-INFO") or read(info)
            fields = dict(reversed(re.findall(r"^(Name|Version): *(\S+)", text, re.M)))
            if len(fields) == 2:
                name = re.sub(r"[-_.]+", "-", fields["Name"]).lower()
                versions.setdefault(name, fields["Version"])
                if name == GENAI and glob.glob(f"{glob.escape(folder)}/{GENAI_MARK}"):
                    continue
                if re.fullmatch(r"fbgemm-gpu(-nightly)?(-cpu)?", name) or (
                    "fbgemm" in name
                    and "\nfbgemm_gpu/__init__.py," in "\n" + read(f"{info}/RECORD")
                ):
                    owners_here.append(name)
        owners = owners or owners_here
    folders = {}
    for module in ("torch", "numpy", "fbgemm_gpu", "torchrec"):
        spec = importlib.util.find_spec(module)
        # A folder left behind by an uninstall is found too, as a namespace with no location.
        if spec and spec.has_location and spec.origin:
            folders[module] = os.path.dirname(spec.origin)
    cuda, hip = "unknown", None
    with contextlib.suppress(Exception):
        stated = runpy.run_path(os.path.join(folders["torch"], "version.py"))
        cuda, hip = stated["cuda"], stated.get("hip")
    absent = [name for name in ("libcuda.so.1", "libnvidia-ml.so.1") if not loads(name)]
    return {
        "versions": versions,
        "owners": owners,
        "folders": folders,
        "cuda": cuda,
        "hip": hip,
        "absent": absent,
        "submodules": [name for name in SUBMODULES.values() if has_module(folders, name)],
    }


def has_module(folders: dict[str, str], module: str) -> bool:
    """Return whether the module's file is in its package, whose folder `folders` gives."""
    package, *parts = module.split(".")
    return package in folders and os.path.isfile(os.path.join(folders[package], *parts) + ".py")


def read(path: str) -> str:
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read()
    except OSError:
        return ""


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def ask_driver(device: str) -> dict[str, Any]:
    """Count the GPUs without torch, whose build may be unable to see them."""
    driver, count = ctypes.CDLL("libcuda.so.1"), ctypes.c_int(0)
    failed = driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count))
    return {"count": 0 if failed else count.value}


def import_torch(device: str) -> None:
    importlib.import_module("torch")


def import_fbgemm(device: str) -> None:
    import torch

    # Older releases print a load error and carry on, to fail later for want of an operator.
    load, errors = torch.ops.load_library, []

    def load_and_record(path: str) -> None:
        try:
            load(path)
        except Exception as error:
            # They also try Meta's internal build targets, and optional libraries.
            if str(path).endswith(".so") and "/experimental/gen_ai/" not in str(path):
                errors.append(error)
            raise

    torch.ops.load_library = load_and_record
    try:
        importlib.import_module("fbgemm_gpu")
    finally:
        torch.ops.load_library = load
        if errors:
            raise errors[0] from errors[0].__cause__
    for name in OPERATORS:
        getattr(torch.ops.fbgemm, name)


def import_torchrec(device: str) -> None:
    importlib.import_module("torchrec")


def import_cpp_extension(device: str) -> None:
    importlib.import_module(SUBMODULES["cpp-extension"])


def import_metrics(device: str) -> None:
    importlib.import_module(SUBMODULES["metrics"])


def outside_package(error: BaseException) -> str | None:
    """Return the package outside the stack to which a failed import is due, if there is one.

    It is either an optional package that is absent, or one that was imported on the way and broke:
    torchmetrics imports transformers, SciPy and others wherever it finds them.
    """
    for frame, _ in traceback.walk_tb(error.__traceback__):
        package: str = frame.f_globals.get("__name__", "").partition(".")[0]
        is_installed = re.search(r"/(site|dist)-packages/", frame.f_code.co_filename)
        if is_installed and package not in _STACK_PACKAGES:
            return package
    if isinstance(error, ModuleNotFoundError) and error.name in _OPTIONAL_PACKAGES:
        return error.name
    return None


def numpy_interop(device: str) -> None:
    import numpy
    import torch

    expect("a tensor from NumPy", torch.from_numpy(numpy.array(INDICES)).tolist(), INDICES)
    expect("an array from torch", tensor(INDICES, device).numpy().tolist(), INDICES)


def cuda_operators(device: str) -> None:
    import torch

    for name in OPERATORS:
        if not torch._C._dispatch_has_kernel_for_dispatch_key(f"fbgemm::{name}", "CUDA"):
            raise NotImplementedError(f"fbgemm::{name} has no kernel for the 'CUDA' backend")


def cuda_init(device: str) -> dict[str, Any]:
    import torch

    # Unlike is_available(), this raises the reason.
    torch.cuda.init()
    major, minor = torch.cuda.get_device_capability(0)
    name = torch.cuda.get_device_name(0)
    # torch.cuda.device_count() may answer from NVML, which lists cards that CUDA cannot open.
    facts = {"count": torch._C._cuda_getDeviceCount(), "name": name, "sm": f"{major}.{minor}"}
    # Older releases tell neither.
    with contextlib.suppress(AttributeError):
        if torch.version.hip:
            facts["gfx"] = torch.cuda.get_device_properties(0).gcnArchName.partition(":")[0]
    with contextlib.suppress(AttributeError):
        facts["uuid"] = str(torch.cuda.get_device_properties(0).uuid)
    return facts


def matmul(device: str) -> None:
    columns = [list(column) for column in zip(*GRADIENTS)]
    product = tensor(WEIGHTS, device, "float32") @ tensor(columns, device, "float32")
    wanted = [[sum(a * b for a, b in zip(row, other)) for other in GRADIENTS] for row in WEIGHTS]
    # The product comes from cuBLAS, whose GPU targets are not torch's; the sum is torch's own.
    expect("twice the product", (product + product).tolist(), [[2 * x for x in r] for r in wanted])


def compile_at_run_time(device: str) -> None:
    """On a GPU, torch compiles this operator with NVRTC for the card's exact target."""
    expect("the product", tensor([1.5, 2.0, -4.0], device, "float32").prod().tolist(), -12.0)


def cumsum(device: str) -> None:
    import torch

    offsets = torch.ops.fbgemm.asynchronous_complete_cumsum(tensor(LENGTHS, device))
    expect("offsets", offsets.tolist(), OFFSETS)


def bucketize(device: str) -> None:
    import torch

    buckets, block = 3, ROWS // 3
    lengths, indices = torch.ops.fbgemm.block_bucketize_sparse_features(
        tensor(LENGTHS, device),
        tensor(INDICES, device),
        bucketize_pos=False,
        sequence=False,
        block_sizes=tensor([block], device),
        my_size=buckets,
        weights=None,
    )[:2]
    wanted = [
        sorted(index % block for index in bag if index // block == bucket)
        for bucket in range(buckets)
        for bag in BAGS
    ]
    expect("lengths", lengths.tolist(), [len(bag) for bag in wanted])
    # The CUDA kernel fills a bag with atomic adds, in no fixed order.
    rest = iter(indices.tolist())
    expect("bags", [sorted(itertools.islice(rest, len(bag))) for bag in wanted], wanted)


def permute(device: str) -> None:
    import torch

    order, features = [2, 0, 1], [BAGS[0:2], BAGS[2:4], BAGS[4:6]]
    lengths = [[len(bag) for bag in feature] for feature in features]
    found = torch.ops.fbgemm.permute_2D_sparse_data(
        tensor(order, device, "int32"), tensor(lengths, device), tensor(INDICES, device), None
    )
    expect("lengths", found[0].tolist(), [lengths[at] for at in order])
    expect("indices", found[1].tolist(), [i for at in order for bag in features[at] for i in bag])


def _pooled_sums() -> list[list[float]]:
    return [[sum(WEIGHTS[row][column] for row in bag) for column in range(DIM)] for bag in BAGS]


def train_one_step(device: str, weights: Callable[[], Any], forward: Callable[[], Any]) -> None:
    """Check the pooled sums, then every row after the SGD step fused into the backward pass."""
    weights().detach().copy_(tensor(WEIGHTS, device, "float32"))
    pooled = forward()
    expect("sums", pooled.tolist(), _pooled_sums())
    pooled.backward(tensor(GRADIENTS, device, "float32"))
    updated = list(WEIGHTS)
    for bag, gradient in zip(BAGS, GRADIENTS):
        for row in bag:
            updated[row] = [w - LEARNING_RATE * g for w, g in zip(updated[row], gradient)]
    expect("updated weights", weights().detach().tolist(), updated)


def embedding(device: str) -> None:
    import torch

    # The training half has a module of its own from fbgemm-gpu 0.5 on.
    name = "fbgemm_gpu.split_table_batched_embeddings_ops"
    ops = importlib.import_module(
        f"{name}_training" if importlib.util.find_spec(f"{name}_training") else name
    )
    if device == "cpu":
        place = (ops.EmbeddingLocation.HOST, ops.ComputeDevice.CPU)
    else:
        place = (ops.EmbeddingLocation.DEVICE, ops.ComputeDevice.CUDA)
    table = ops.SplitTableBatchedEmbeddingBagsCodegen(
        [(ROWS, DIM, *place)], learning_rate=LEARNING_RATE, device=torch.device(device)
    )
    train_one_step(
        device,
        lambda: table.split_embedding_weights()[0],
        lambda: table(tensor(INDICES, device), tensor(OFFSETS, device)),
    )


def has_loopback() -> bool:
    """A sandbox with no network may have even that interface down."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("127.0.0.1", 9))  # looks up a route, and sends nothing
        except OSError:
            return False
    return True


def silent_backend() -> str:
    import torch.distributed as dist

    try:
        import torch.testing._internal.distributed.fake_pg  # noqa: F401  (it registers itself)
    except ImportError:  # before torch 2.1
        dist.Backend.register_backend("alone", lambda _, *place: dist.ProcessGroup(*place[:2]))
    else:
        # Under its own name, torchrec would leave the tables out of the model's state.
        dist.Backend.register_backend("alone", *dist.Backend._plugins["FAKE"], devices=["cpu"])
    return "alone"


def sharded_step(device: str) -> None:
    import torch
    import torch.distributed as dist
    import torchrec
    from torchrec.distributed import DistributedModelParallel, planner
    from torchrec.distributed.embeddingbag import EmbeddingBagCollectionSharder

    kind = torch.device(device).type
    backend, sharding = ("gloo", "table_wise") if kind == "cpu" else ("nccl", "row_wise")
    if kind == "cpu" and not has_loopback():
        backend = silent_backend()  # gloo cannot start, and one rank has nothing to send
    dist.init_process_group(backend, store=dist.HashStore(), rank=0, world_size=1)
    if backend != "alone":
        # With one rank torchrec skips most collectives, and NCCL starts only at the first.
        reduced = tensor(GRADIENTS, device, "float32")
        dist.all_reduce(reduced)
        expect("all_reduce", reduced.tolist(), GRADIENTS)

    config = torchrec.EmbeddingBagConfig(
        name="table", num_embeddings=ROWS, embedding_dim=DIM, feature_names=["feature"]
    )
    tables = torchrec.EmbeddingBagCollection(tables=[config], device=torch.device("meta"))
    sharders = [EmbeddingBagCollectionSharder(fused_params={"learning_rate": LEARNING_RATE})]
    only = planner.ParameterConstraints(sharding_types=[sharding], compute_kernels=["fused"])
    plan = planner.EmbeddingShardingPlanner(
        topology=planner.Topology(world_size=1, compute_device=kind), constraints={"table": only}
    ).plan(tables, sharders)
    model = DistributedModelParallel(
        tables, device=torch.device(device), plan=plan, sharders=sharders
    )
    chosen = model.plan.plan[""]["table"]
    expect("plan", [chosen.sharding_type, chosen.compute_kernel], [sharding, "fused"])
    batch = torchrec.KeyedJaggedTensor(
        keys=["feature"], values=tensor(INDICES, device), lengths=tensor(LENGTHS, device, "int32")
    )
    train_one_step(
        device,
        lambda: model.state_dict()["embedding_bags.table.weight"].local_shards()[0].tensor,
        lambda: model(batch).wait().values(),
    )


def torchvision_nms(device: str) -> None:
    boxes = [[0, 0, 10, 10], [1, 1, 10, 10], [20, 20, 30, 30], [21, 20, 30, 30], [0, 20, 5, 25]]
    kept = importlib.import_module("torchvision.ops").nms(
        tensor(boxes, device, "float32"), tensor([3, 4, 5, 1, 2], device, "float32"), 0.5
    )
    expect("the boxes kept", kept.tolist(), [2, 1, 4])


def torchaudio_filter(device: str) -> None:
    """From 2.1 on, a recursive filter is a kernel of torchaudio's own on a GPU too."""
    found = importlib.import_module("torchaudio.functional").lfilter(
        tensor([[float(length) for length in LENGTHS]], device, "float32"),
        tensor([1.0, -1.0], device, "float32"),
        tensor([1.0, 0.0], device, "float32"),
        clamp=False,
    )
    expect("the running sum", found.tolist(), [OFFSETS[1:]])


def genai_scale(device: str) -> None:
    """It has no CPU kernels."""
    import torch

    importlib.import_module("fbgemm_gpu.experimental.gen_ai")
    if device != "cpu":
        values = tensor([[1.0, -896.0, 2.0, 448.0] * 8] * 4, device, "bfloat16")
        scale = torch.ops.fbgemm.get_fp8_per_tensor_scale(values)
        # AMD's 8-bit floats end at 240 on some cards, and at 448 as NVIDIA's do on others.
        wanted = 240 if round(896 / scale.item()) == 240 and torch.version.hip else 448
        expect("the range that is scaled to", round(896 / scale.item()), wanted)


_OWNERS = [at for at, bag in enumerate(BAGS) for _ in bag]


def scatter_largest(device: str) -> None:
    """Its sums are torch's own operator, and the largest is not."""
    found, _ = importlib.import_module("torch_scatter").scatter_max(
        tensor(INDICES, device), tensor(_OWNERS, device)
    )
    expect("the largest of each bag", found.tolist(), [max(bag, default=0) for bag in BAGS])


def sparse_product(device: str) -> None:
    matrix = importlib.import_module("torch_sparse").SparseTensor(
        row=tensor(_OWNERS, device), col=tensor(INDICES, device), sparse_sizes=(len(BAGS), ROWS)
    )
    found = matrix.matmul(tensor(WEIGHTS, device, "float32"))
    expect("sums", found.tolist(), _pooled_sums())


def cluster_nearest(device: str) -> None:
    points = tensor([[float(index), 0.0] for index in INDICES], device, "float32")
    centres = tensor([[0.0, 0.0], [5.0, 0.0], [10.0, 0.0]], device, "float32")
    found = importlib.import_module("torch_cluster").knn(centres, points, 1)
    expect("the nearest centres", found[1].tolist(), [round(index / 5) for index in INDICES])


def spline_basis(device: str) -> None:
    basis, index = importlib.import_module("torch_spline_conv").spline_basis(
        tensor([[0.125], [0.5625]], device, "float32"),
        tensor([5], device),
        tensor([1], device, "uint8"),
        1,
    )
    expect("the basis", basis.tolist(), [[0.5, 0.5], [0.75, 0.25]])
    expect("its weights", index.tolist(), [[0, 1], [2, 3]])


def pyg_segments(device: str) -> None:
    """Each third of the rows is multiplied by its own multiple of the identity."""
    scales = [[[float(k * (r == c)) for c in range(DIM)] for r in range(DIM)] for k in (1, 2, 3)]
    found = importlib.import_module("pyg_lib").ops.segment_matmul(
        tensor(WEIGHTS, device, "float32"),
        tensor([0, 4, 8, ROWS], device),
        tensor(scales, device, "float32"),
    )
    wanted = [[(1 + at // 4) * x for x in row] for at, row in enumerate(WEIGHTS)]
    expect("the products", found.tolist(), wanted)


# Each is named for its distribution, and runs wherever that is installed.
COMPANIONS: dict[str, Callable[[str], None]] = {
    "torchvision": torchvision_nms,
    "torchaudio": torchaudio_filter,
    GENAI: genai_scale,
    "torch-scatter": scatter_largest,
    "torch-sparse": sparse_product,
    "torch-cluster": cluster_nearest,
    "torch-spline-conv": spline_basis,
    "pyg-lib": pyg_segments,
}
CHECKS: dict[str, Callable[[str], dict[str, Any] | None]] = {
    **COMPANIONS,
    "survey": survey,
    "driver": ask_driver,
    "import-torch": import_torch,
    "numpy": numpy_interop,
    "import-fbgemm": import_fbgemm,
    "import-torchrec": import_torchrec,
    "cuda-operators": cuda_operators,
    "cuda-init": cuda_init,
    "matmul": matmul,
    "nvrtc": compile_at_run_time,
    "cumsum": cumsum,
    "bucketize": bucketize,
    "permute": permute,
    "embedding": embedding,
    "sharded-step": sharded_step,
    "cpp-extension": import_cpp_extension,
    "metrics": import_metrics,
}


def run_check(name: str, device: str) -> dict[str, Any]:
    try:
        try:
            return {"facts": CHECKS[name](device) or {}}
        except WrongValueError as error:
            if device != "cpu":
                # A kernel that never launched leaves garbage, and its error to the next launch.
                (tensor([1], device) + tensor([1], device)).tolist()
            return {"error": str(error), "wrong": True}
    except BaseException as error:
        if name in SUBMODULES and device == "cpu":
            return {"error": describe(error), "facts": {"outside": outside_package(error)}}
        return {"error": describe(error)}


def describe(error: BaseException | None) -> str:
    """The error and those that it wraps, innermost first."""
    texts: list[str] = []
    while error is not None and len(texts) < 5:
        texts.insert(0, f"{type(error).__name__}: {error}"[:4000])
        error = error.__cause__
    return "\n".join(texts)


def prepare_process() -> None:
    """Leave no core file, and never hold a GPU after gpustack has been killed."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with contextlib.suppress(OSError, AttributeError):
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))


def run_logged(events: TextIO, name: str, device: str) -> dict[str, Any]:
    started = {"name": name, "stderr_at": os.fstat(2).st_size}
    print(json.dumps(started), file=events, flush=True)
    outcome = run_check(name, device)
    print(json.dumps({"name": name, **outcome}), file=events, flush=True)
    return outcome


def main(events_path: str, kind: str, *names: str) -> None:
    prepare_process()
    device = "cuda:0" if kind == "cuda" else "cpu"
    with open(events_path, "a", encoding="ascii") as events:
        for name in names:
            outcome = run_logged(events, name, device)
            # What follows a failed import, or a CUDA error, only repeats it.
            if "error" in outcome and (kind == "cuda" or name.startswith("import-")):
                break
    # Tearing down a process group, or a GPU in error, can hang.
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
