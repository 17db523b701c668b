why: torch below 2.2 needs pkg_resources.
args: setuptools>=82 torch==2.0.1 --gpu v100 --driver 535 --python 3.10
expect: {codes: [release-mismatch]}
