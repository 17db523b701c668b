"""Tell the libraries of the driver, of torch and of CUDA by their names, and CUDA's symbols."""

import re

DRIVER_LIBRARY = re.compile(r"lib(cuda|nvidia-ml)\.so")
TORCH_LIBRARY = re.compile(r"lib(torch|c10)(_cpu|_cuda|_cuda_cu|_cuda_cpp|_python)?\.so")
CUDA_LIBRARY = re.compile(
    r"lib(cudart|cublas|cudnn|cusparse|cusolver|cufft|cufile|curand|cupti|nccl|nvrtc|nvJitLink"
    r"|nvshmem|nvToolsExt)[\w.-]*\.so"
)
_CUDA_SYMBOL = re.compile(
    r"_*(cuda|cublasLt|cublas|cudnn|cusparseLt|cusparse|cusolver|cufft|cuFile|curand"
    r"|cupti|nccl|nvrtc|nvJitLink)[A-Z]"
)


def cuda_library_of(symbol: str) -> str | None:
    """Return how the name of the CUDA library that defines a symbol starts, in lower case.

    For example, `cublasCreate` is in `libcublas`. Return None for a symbol that is not CUDA's.
    """
    match = _CUDA_SYMBOL.match(symbol)
    if match is None:
        return None
    if match[1] == "cuda":
        return "libcudart"
    return f"lib{match[1].lower()}"
