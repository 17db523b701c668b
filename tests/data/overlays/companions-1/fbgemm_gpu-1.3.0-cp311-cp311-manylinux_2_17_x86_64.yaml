# Measured by `gpustack matrix add`. Use it with --matrix, and its wheel with --find-links.
schema: 1
builds:
- name: fbgemm-gpu
  version: 1.3.0
  source: overlay
  evidence: measured
  read: fbgemm_gpu-1.3.0-cp311-cp311-manylinux_2_17_x86_64.whl
  cuda: '12'
  fatbins:
    sm_70 sm_80 sm_90a: 1
  needed: [libcudart.so.12]
  unpacked_mib: 1
  for_torch: '2.8'
  requires: [numpy]
  files:
    fbgemm_gpu-1.3.0-cp311-cp311-manylinux_2_17_x86_64.whl: f47f2665d55487a3fe52d447474e7d720a51777900be5270f65b8ad5d9399fbb
symbols:
- symbols: [_ZN3c104Type3getEv]
  imported_by: [fbgemm-gpu==1.3.0@overlay]
