why: Code for sm_120 runs on 12.1, and NVRTC 12.8 does not know that card.
args: torch==2.7.1+cu128 --without fbgemm-gpu --gpu 12.1 --driver 580 --python 3.12 --machine aarch64
expect: {codes: [toolkit-mismatch], says: [NVRTC 12.9 or newer]}
