schema: 1
name: pyg-lib
references: ["pyg-team/pyg-lib setup.py, CMakeLists.txt and README.md @0.5.0 to 0.8.0"]
git: {url: "https://github.com/pyg-team/pyg-lib", tag: "{version}"}
published: ["0.7.0", "0.8.0"]
requires: ["cmake<4"]
releases:
  - versions: "<0.7"
    refused: the recipe begins with 0.7, as 0.5 and 0.6 fix the list of cards in CMakeLists.txt
  # Both pass `--compress-mode`, which came with nvcc 12.8.
  - {versions: "==0.7.*", torch: ">=2.9,<2.13", min_cuda: "12.8", zstd: true, min_gcc: 11}
  - {versions: "==0.8.*", torch: ">=2.10,<2.14", min_cuda: "12.8", zstd: true, min_gcc: 11}
