# AMD cards and their gfx targets. Any other card is given by its target.
schema: 1
references:
  - "ROCm/ROCm docs/reference/gpu-arch-specs.rst @e396b489"
  - "https://rocm.docs.amd.com/en/7.13.0-preview/reference/gpu-specs.html"
  - "https://github.com/llvm/llvm-project/pull/155577"
  - "https://github.com/llvm/llvm-project/pull/170469"
  - "https://packages.gentoo.org/useflags/amdgpu_targets_gfx1010"
  - "ROCm/ROCR-Runtime libhsakmt/src/topology.c @c7785a6d"
# A machine is detected as a ROCm host for these targets alone, which only Instinct cards have. They
# include every target of fbgemm-gpu in builds.yaml.
accelerators: [gfx908, gfx90a, gfx942, gfx950]
# PCI device ids, for kernels that report no target.
devices:
  gfx908: [0x7388, 0x738C, 0x738E]
  gfx90a: [0x7408, 0x740C, 0x740F]
cards:
  gfx803: [Instinct MI6, Instinct MI8]
  gfx900: [Instinct MI25]
  gfx906: [Instinct MI50, Instinct MI60, Radeon VII, Radeon Pro VII]
  gfx908: [Instinct MI100]
  gfx90a: [Instinct MI210, Instinct MI250, Instinct MI250X]
  gfx942: [Instinct MI300A, Instinct MI300X, Instinct MI325X]
  gfx950: [Instinct MI350X, Instinct MI355X]
  gfx1010: [Radeon RX 5600 XT, Radeon RX 5700, Radeon RX 5700 XT, Radeon Pro W5700]
  gfx1011: [Radeon Pro V520]
  gfx1012: [Radeon RX 5500 XT, Radeon Pro W5500]
  gfx1030:
    [Radeon RX 6800, Radeon RX 6800 XT, Radeon RX 6900 XT, Radeon RX 6950 XT, Radeon PRO V620,
     Radeon PRO W6800]
  gfx1031: [Radeon RX 6700, Radeon RX 6700 XT, Radeon RX 6750 XT]
  gfx1032: [Radeon RX 6600, Radeon RX 6600 XT, Radeon RX 6650 XT, Radeon PRO W6600]
  gfx1100:
    [Radeon RX 7900 GRE, Radeon RX 7900 XT, Radeon RX 7900 XTX, Radeon PRO W7800, Radeon PRO W7900]
  gfx1101:
    [Radeon RX 7700, Radeon RX 7700 XT, Radeon RX 7800 XT, Radeon PRO V710, Radeon PRO W7700]
  gfx1102: [Radeon RX 7600, Radeon RX 7600 XT, Radeon PRO W7500, Radeon PRO W7600]
  gfx1103: [Radeon 780M]
  gfx1150: [Radeon 890M]
  gfx1151: [Radeon 8060S]
  gfx1200: [Radeon RX 9060, Radeon RX 9060 XT]
  gfx1201: [Radeon RX 9070, Radeon RX 9070 GRE, Radeon RX 9070 XT]
