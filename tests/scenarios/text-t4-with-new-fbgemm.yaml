why: fbgemm-gpu dropped the T4 at 1.5, whatever its documents say.
args: --gpu t4 --driver 570 --python 3.11 fbgemm-gpu>=1.5
expect:
  codes: [arch-not-compiled]
  text: |
    error: No stack fits
      arch-not-compiled: fbgemm-gpu 1.5.0 holds code for sm_80, sm_90a, sm_100a, and the host has Tesla T4 (compute capability 7.5) (you ask for `fbgemm-gpu>=1.5`)
    hint: Loosen `fbgemm-gpu>=1.5`, for torch 2.8.0, fbgemm-gpu 1.3.0, torchrec 1.3.0
      gpustack resolve --driver 570 --gpu t4 --python 3.11 --glibc 2.35 --machine x86_64 --dry-run
    hint: Build fbgemm-gpu from source yourself; this says what fits, and links to instructions
      gpustack build 'fbgemm-gpu>=1.5' --driver 570 --gpu t4 --python 3.11 --glibc 2.35 --machine x86_64 --dry-run
    hint: Leave the GPU unused, with `--cpu`, for torch 2.14.1+cpu, fbgemm-gpu-cpu 1.9.0, torchrec 1.9.2
      gpustack resolve 'fbgemm-gpu>=1.5' --python 3.11 --glibc 2.35 --machine x86_64 --cpu --dry-run
