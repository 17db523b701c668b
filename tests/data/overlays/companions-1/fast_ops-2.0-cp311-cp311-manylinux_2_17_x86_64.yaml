# Measured by `gpustack matrix add`. Use it with --matrix, and its wheel with --find-links.
schema: 1
builds:
- name: fast-ops
  version: '2.0'
  source: overlay
  evidence: measured
  read: fast_ops-2.0-cp311-cp311-manylinux_2_17_x86_64.whl
  cuda: '12'
  fatbins:
    sm_80: 1
  needed: [libc10.so, libcudart.so.12]
  glibc: '2.17'
  unpacked_mib: 1
  for_torch: '2.8'
  files:
    fast_ops-2.0-cp311-cp311-manylinux_2_17_x86_64.whl: 01f34d22535ff7a7a41800f82801a94262499c06419b2dfcda0c410e782daeff
symbols:
- symbols: [_ZN3c104Type3getEv]
  imported_by: [fast-ops==2.0@overlay]
