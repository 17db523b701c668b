why: Only the 1.2 train has code for a B300 below torch 2.14, and its NVRTC does not know the card.
args: torch<2.14 --gpu b300 --driver 580 --python 3.12
expect: {codes: [arch-not-compiled, arch-not-compiled, toolkit-mismatch, torch-abi-mismatch]}
