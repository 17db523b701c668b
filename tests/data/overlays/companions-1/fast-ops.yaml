companions:
- index: pytorch
  name: fast-ops
  oldest: '1'
  references:
  - its README
schema: 1
