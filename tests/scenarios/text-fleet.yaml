why: No PyPI wheel serves both a V100 and a B200, so the fleet is split.
args: --host p3 --host p4d --host p6-b200 --driver 570 --python 3.11 --source pypi
expect:
  codes: [arch-not-compiled, arch-not-compiled]
  text: |
    error: No one stack fits all the hosts
      arch-not-compiled: On p3: fbgemm-gpu 1.5.0 holds code for sm_80, sm_90a, sm_100a, and the host has V100 (compute capability 7.0)
      arch-not-compiled: On p6-b200: fbgemm-gpu 1.3.0 holds code for sm_70, sm_80, sm_90a, and the host has NVIDIA B200 (compute capability 10.0)
    hint: Allow the PyTorch index, for torch 2.9.1, fbgemm-gpu 1.4.1+cu128, torchrec 1.4.0
      gpustack resolve --host p3 --host p4d --host p6-b200 --driver 570 --python 3.11 --glibc 2.35 --machine x86_64 --dry-run
    hint: Split the fleet over 2 locks
      gpustack resolve --host p3 --host p4d --host p6-b200 --driver 570 --python 3.11 --glibc 2.35 --machine x86_64 --source pypi --split --dry-run
    hint: Build fbgemm-gpu from source yourself; this says what fits, and links to instructions
      gpustack build fbgemm-gpu --host p3 --host p4d --host p6-b200 --driver 570 --python 3.11 --glibc 2.35 --machine x86_64 --source pypi --dry-run
    hint: Leave the GPU unused, with `--cpu`, for torch 2.14.1, fbgemm-gpu-cpu 1.9.0, torchrec 1.9.2
      gpustack resolve --host p3 --host p4d --host p6-b200 --python 3.11 --glibc 2.35 --machine x86_64 --source pypi --cpu --dry-run
