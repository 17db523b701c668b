why: No torch on PyPI has an NVRTC that knows 10.7.
args: --without fbgemm-gpu --gpu 10.7 --driver 620 --python 3.12 --source pypi
expect: {codes: [arch-not-compiled, toolkit-mismatch]}
