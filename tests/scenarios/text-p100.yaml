why: No wheel holds code for a P100, so what is left is a source build or the CPU.
args: --gpu p100 --driver 535 --python 3.10
expect:
  codes: [arch-not-compiled]
  text: |
    error: No stack fits
      arch-not-compiled: fbgemm-gpu 1.2.0 holds code for sm_70, sm_80, sm_90, sm_90a, and the host has P100 (compute capability 6.0). No fbgemm-gpu in our matrices is known to fit
    hint: Build fbgemm-gpu from source yourself; this says what fits, and links to instructions
      gpustack build fbgemm-gpu --driver 535 --gpu p100 --python 3.10 --glibc 2.35 --machine x86_64 --dry-run
    hint: Leave the GPU unused, with `--cpu`, for torch 2.14.1+cpu, fbgemm-gpu-cpu 1.9.0, torchrec 1.9.2
      gpustack resolve --python 3.10 --glibc 2.35 --machine x86_64 --cpu --dry-run
