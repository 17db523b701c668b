why: On the index too, fbgemm-gpu starts at sm_80 from 1.5 on.
args: torch>=2.10 --gpu t4 --driver 580 --python 3.12
expect: {codes: [arch-not-compiled, torch-abi-mismatch]}
