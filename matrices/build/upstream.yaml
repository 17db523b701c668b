# Packages with no source archive on the index. gpustack does not build them: `gpustack build` says
# which release, torch, toolkit and target fit the host, and links to upstream's instructions.
schema: 1
packages:
  - name: fbgemm-gpu
    instructions: https://docs.pytorch.org/FBGEMM/fbgemm_gpu/development/BuildInstructions.html
    references:
      - "pytorch/FBGEMM fbgemm_gpu/docs/src/fbgemm_gpu/development/BuildInstructions.rst @v1.8.0"
      - "pytorch/FBGEMM .github/scripts/utils_build.bash @v0.8.0 to v1.8.0"
      - "pytorch/FBGEMM fbgemm_gpu/setup.py @v0.6.0 to v1.8.0; 1.9 is taken to be as 1.8"
    doubts:
      - below_sm: "7.0"
        why: upstream supports nothing older than the V100, and last compiled for 6.0 at 0.3.2
        references:
          - https://github.com/pytorch/FBGEMM/issues/1923
          - "pytorch/FBGEMM .github/workflows/fbgemmci.yml @v0.3.2"
    releases:
      - {versions: ">=0.6,<0.8"}
      - {versions: ">=0.8", min_gcc: 11}

  - name: pyg-lib
    instructions: https://github.com/pyg-team/pyg-lib#installation
    references: ["pyg-team/pyg-lib setup.py, CMakeLists.txt and README.md @0.5.0 to 0.8.0"]
    published: ["0.7.0", "0.8.0"]
    releases:
      - versions: "<0.7"
        refused: 0.5 and 0.6 fix the list of cards in CMakeLists.txt, and older ones are not known
      # Both pass `--compress-mode`, which came with nvcc 12.8.
      - {versions: "==0.7.*", torch: ">=2.9,<2.13", min_cuda: "12.8", zstd: true, min_gcc: 11}
      - {versions: "==0.8.*", torch: ">=2.10,<2.14", min_cuda: "12.8", zstd: true, min_gcc: 11}

  - name: torchvision
    instructions: https://github.com/pytorch/vision/blob/main/CONTRIBUTING.md#development-installation
    references: ["pytorch/vision README.md @0a12c070"]
    releases:
      - {versions: ">=0.14"}
