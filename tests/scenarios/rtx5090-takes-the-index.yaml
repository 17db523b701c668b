why: PyPI has nothing for 12.0.
args: --gpu rtx5090 --driver 580 --python 3.12
expect: {stack: 'torch 2.14.1, fbgemm-gpu 1.9.0+cu130, torchrec 1.9.2', warnings: []}
