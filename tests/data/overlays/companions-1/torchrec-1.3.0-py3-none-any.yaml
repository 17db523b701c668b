# Measured by `gpustack matrix add`. Use it with --matrix, and its wheel with --find-links.
schema: 1
builds:
- name: torchrec
  version: 1.3.0
  source: overlay
  evidence: measured
  read: torchrec-1.3.0-py3-none-any.whl
  pure: true
  unpacked_mib: 1
  for_torch: '2.8'
  for_fbgemm: '1.3'
  requires: [fbgemm-gpu]
  files:
    torchrec-1.3.0-py3-none-any.whl: 2821359785cd8f3835c8c9f8f986e0dc77813eb0190eb8831d0ec3df76bf19d4
