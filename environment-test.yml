# What only the tests need. scripts/test adds it to the environment of environment.yml.
channels: [conda-forge]
dependencies:
  - actionlint=1.7.12
  - clang-tools=21.1.8
  - gtest=1.18.0
  - mypy=2.3.0
  - notebook=7.6.3
  - numba=0.68.0
  - pytest=9.1.1
  - ruff=0.16.9
  - shellcheck=0.11.0
  - types-pyyaml=6.0.12.20260815
