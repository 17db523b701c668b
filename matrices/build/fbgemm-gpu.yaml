# `$cxx_standard` is 20, or 17 with CUDA 11, whose nvcc knows no C++20. From 0.8 on the sources
# default to 20, so CMake and nvcc must both be told, the latter in NVCC_PREPEND_FLAGS.
# Without the release channel the wheel is a dated fbgemm_gpu_nightly, which torchrec does not take.
schema: 1
name: fbgemm-gpu
references:
  - "pytorch/FBGEMM fbgemm_gpu/setup.py and requirements.txt @v0.6.0 to v1.8.0; 1.9 is taken to be as 1.8"
  - "pytorch/FBGEMM .github/scripts/fbgemm_gpu_build.bash and utils_build.bash @v0.8.0 to v1.8.0"
  - "pytorch/FBGEMM fbgemm_gpu/docs/src/fbgemm_gpu/development/BuildInstructions.rst @v1.8.0"
git: {url: "https://github.com/pytorch/FBGEMM", tag: "v{version}", folder: fbgemm_gpu}
stubs: true
requires: ["cmake<4", jinja2, patchelf, pyyaml, scikit-build, tabulate]
env:
  CUDNN_INCLUDE_DIR: $extra/include
  CUDNN_LIBRARY: $extra/lib
  NVTOOLSEXT_PATH: $extra  # for nvToolsExt.h, which torch 2.7's CMake files seek nowhere else
  NVCC_PREPEND_FLAGS: -ccbin $CXX -allow-unsupported-compiler
doubts:
  - below_sm: "7.0"
    why: >-
      upstream supports nothing older than the V100, and last compiled for 6.0 at 0.3.2
    references:
      - https://github.com/pytorch/FBGEMM/issues/1923
      - "pytorch/FBGEMM .github/workflows/fbgemmci.yml @v0.3.2"
releases:
  - versions: "<0.6"
    refused: the recipe begins with 0.6
  - versions: "==0.6.*"
    requires: &versioning ["setuptools-git-versioning<3"]  # 3 returns a Version, not a string
    args: [--package_variant=cuda, --nvml_lib_path=$nvml, -DTORCH_CUDA_ARCH_LIST=$archs]
  - versions: "==0.7.*"
    requires: *versioning
    args:
      - --package_variant=cuda
      - --package_channel=release
      - --nvml_lib_path=$nvml
      - -DTORCH_CUDA_ARCH_LIST=$archs
  - versions: ">=0.8,<1.3"
    requires: *versioning
    min_gcc: 11
    env: &standard
      NVCC_PREPEND_FLAGS: >-
        -std=c++$cxx_standard -Xcompiler -std=c++$cxx_standard -ccbin $CXX
        -allow-unsupported-compiler
    args:
      - --package_variant=cuda
      - --package_channel=release
      - --nvml_lib_path=$nvml
      - --nccl_lib_path=$nccl
      - -DTORCH_CUDA_ARCH_LIST=$archs
      - -DCMAKE_CXX_STANDARD=$cxx_standard
  - versions: ">=1.3,<1.5"
    requires: *versioning
    min_gcc: 11
    env: *standard
    args: &variant
      - --build-target=default
      - --build-variant=cuda
      - --package_channel=release
      - --nvml_lib_path=$nvml
      - --nccl_lib_path=$nccl
      - -DTORCH_CUDA_ARCH_LIST=$archs
      - -DCMAKE_CXX_STANDARD=$cxx_standard
  - versions: ">=1.5"
    requires: ["setuptools-git-versioning>=3", "setuptools==78.1.1"]
    min_gcc: 11
    env: *standard
    args: *variant
