why: torch 1.12 asks NVRTC 11.6 for sm_89.
args: torch==1.12.1+cu116 --without fbgemm-gpu --gpu l4 --driver 535 --python 3.10
expect: {codes: [toolkit-mismatch]}
