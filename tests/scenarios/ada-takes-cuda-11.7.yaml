why: From torch 1.13 on, an NVRTC before 11.8 is asked for PTX that an Ada card can take.
args: torch==2.0.1 --gpu l4 --driver 535 --python 3.10 --source pypi
expect: {stack: 'torch 2.0.1, fbgemm-gpu 0.4.1, torchrec 0.4.0', warnings: []}
