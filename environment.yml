# What building the site and the command needs. scripts/lib/toolchain.sh installs it.
channels: [conda-forge]
dependencies:
  - ccache=4.14
  - clangxx=21.1.8
  - cli11=2.7.2
  - cmake=4.4.4
  - emscripten=4.0.9
  - libiconv=1.18
  - lld=21.1.8
  - mkdocs=1.6.1
  - mkdocs-material=9.7.6
  - ninja=1.13.2
  - nlohmann_json=3.12.0
  - nodejs=26.10.0
  - pymdown-extensions=10.21
  - python=3.11
