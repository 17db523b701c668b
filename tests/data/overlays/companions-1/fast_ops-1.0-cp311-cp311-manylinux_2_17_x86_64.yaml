# Measured by `gpustack matrix add`. Use it with --matrix, and its wheel with --find-links.
schema: 1
builds:
- name: fast-ops
  version: '1.0'
  source: overlay
  evidence: measured
  read: fast_ops-1.0-cp311-cp311-manylinux_2_17_x86_64.whl
  cuda: '12'
  fatbins:
    sm_75: 1
  needed: [libc10.so, libcudart.so.12]
  glibc: '2.17'
  unpacked_mib: 1
  for_torch: '2.8'
  files:
    fast_ops-1.0-cp311-cp311-manylinux_2_17_x86_64.whl: 94d8a87df0141a126327beb7287488927b968c07917213b795ea870acd253f34
symbols:
- symbols: [_ZN3c104Type3getEv]
  imported_by: [fast-ops==1.0@overlay]
