# shellcheck shell=bash
# Installs the pinned tools into the user's cache folder and puts them on PATH.
# Sourced by the scripts. Each `need_*` function does nothing when its tool is already there.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${WARPWALK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/warpwalk}

# Emscripten 4.0.9 pulls in Binaryen 117, which rejects the options of an optimised link.
BINARYEN=binaryen=121
CUDA_PACKAGES=(cuda-version=13.0 cuda-nvcc cuda-cudart-dev cuda-cccl libcublas-dev)

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

# A short hash of standard input.
digest() { if have sha256sum; then sha256sum; else shasum -a 256; fi | cut -c1-12; }

TOOLS=$CACHE/tools-$(grep -v '^#' "$ROOT/environment.yml" | digest)

# once STAMP COMMAND...: runs the command unless it has succeeded before. The stamp is written
# last, so an interrupted install starts again.
once() {
  local stamp=$1
  shift
  [[ -e $stamp ]] && return
  "$@"
  touch "$stamp"
}

fetch_micromamba() {
  local platform
  case "$(uname -s)-$(uname -m)" in
    Linux-x86_64) platform=linux-64 ;;
    Linux-aarch64) platform=linux-aarch64 ;;
    Darwin-x86_64) platform=osx-64 ;;
    Darwin-arm64) platform=osx-arm64 ;;
    *) die "no toolchain for $(uname -sm). On Windows, use WSL." ;;
  esac
  have curl || die "install curl, or micromamba, mamba or conda, and run this again."
  say "Fetching micromamba"
  curl --fail --location --silent --show-error --output "$CACHE/micromamba.part" \
    "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-$platform"
  chmod +x "$CACHE/micromamba.part"
  mv "$CACHE/micromamba.part" "$CACHE/micromamba"
}

# conda_forge create|install PREFIX PACKAGE...
conda_forge() {
  local verb=$1 prefix=$2 installer
  shift 2
  [[ $CACHE == *[[:space:]]* ]] &&
    die "the tools cannot live in '$CACHE'. Set WARPWALK_CACHE to a folder with no space in its path."
  mkdir -p "$CACHE"
  for installer in micromamba mamba conda "$CACHE/micromamba"; do
    have "$installer" && break
  done
  have "$installer" || fetch_micromamba
  [[ $verb == create ]] && rm -rf "$prefix"
  MAMBA_ROOT_PREFIX=$CACHE/mamba "$installer" "$verb" --yes --quiet --prefix "$prefix" \
    --override-channels --channel conda-forge "$@" >&2
}

# install_pins create|install FILE...: installs the packages that environment files list.
install_pins() {
  local verb=$1 pins
  shift
  read -ra pins <<<"$(sed -n 's/^  - //p' "$@" | tr '\n' ' ')"
  conda_forge "$verb" "$TOOLS" "${pins[@]}"
}

install_toolchain() {
  say "Installing the toolchain in $CACHE (once: about 3 GB and a few minutes)"
  install_pins create "$ROOT/environment.yml"
  conda_forge create "$TOOLS/binaryen" "$BINARYEN"
}

need_toolchain() {
  once "$TOOLS/.installed" install_toolchain
  export PATH=$TOOLS/bin:$ROOT/node_modules/.bin:$PATH
  export CC=$TOOLS/bin/clang CXX=$TOOLS/bin/clang++ CMAKE_PREFIX_PATH=$TOOLS
  export CMAKE_GENERATOR=Ninja CMAKE_CXX_COMPILER_LAUNCHER=ccache
  export CCACHE_DIR=$CACHE/ccache CCACHE_BASEDIR=$ROOT CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
  # Emscripten keeps the cache that it came with, which holds the libraries of a draft build.
  export EM_CONFIG=$ROOT/scripts/lib/emscripten.config EMCC_LOGGING=0
  export EM_LLVM_ROOT=$TOOLS/bin EM_BINARYEN_ROOT=$TOOLS/binaryen EM_NODE_JS=$TOOLS/bin/node
  export PYTHONPATH=$ROOT/scripts PYTHONNOUSERSITE=1
  # Material's banner about MkDocs 2 does not concern a pinned MkDocs 1.6.
  export NO_MKDOCS_2_WARNING=1
}

install_test_tools() {
  say "Installing the linters and test runners (once)"
  install_pins install "$ROOT/environment.yml" "$ROOT/environment-test.yml"
}

need_test_tools() {
  once "$TOOLS/.test-tools-$(digest <"$ROOT/environment-test.yml")" install_test_tools
}

install_node_modules() {
  say "Installing the npm packages"
  (cd "$ROOT" && npm ci --no-audit --no-fund --loglevel=error >&2)
}

need_node_modules() {
  once "$ROOT/node_modules/.installed-$(digest <"$ROOT/package-lock.json")" install_node_modules
}

install_nvcc() {
  say "Installing nvcc and cuBLAS (once: about 2 GB)"
  conda_forge create "$1" "${CUDA_PACKAGES[@]}"
}

need_nvcc() {
  have nvcc && return
  local prefix
  prefix=$CACHE/cuda-$(digest <<<"${CUDA_PACKAGES[*]}")
  if [[ -x ${CUDA_HOME:=/usr/local/cuda}/bin/nvcc ]]; then
    prefix=$CUDA_HOME
  else
    [[ $(uname -s) == Linux ]] || die "nvcc exists only for Linux and Windows."
    once "$prefix/.installed" install_nvcc "$prefix"
    export NVCC_CCBIN
    NVCC_CCBIN=$(echo "$prefix"/bin/*-conda-linux-gnu-g++)
  fi
  export PATH=$PATH:$prefix/bin
}

can_apt() { [[ $EUID == 0 ]] && have apt-get; }

apt_install() {
  say "Installing $* from the system's packages"
  apt-get update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

# Prints the path of the first of the named programs that is on PATH.
first_on_path() {
  local name
  for name; do command -v "$name" && return; done
  return 1
}

# Sets CHROMIUM, the browser that the tests and benchmarks drive.
need_chromium() {
  export CHROMIUM=${CHROMIUM:-$(first_on_path chromium chromium-browser google-chrome chrome)}
  [[ -n $CHROMIUM ]] && return
  if can_apt; then
    apt_install chromium fonts-dejavu-core
    CHROMIUM=$(command -v chromium)
  else
    say "Installing Playwright's Chromium"
    export PLAYWRIGHT_BROWSERS_PATH=$CACHE/browsers
    playwright-core install --no-shell chromium >&2
    CHROMIUM=$(cd "$ROOT" && node -p "require('playwright-core').chromium.executablePath()")
  fi
}

# Sets FIREFOX, the second browser of the tests.
need_firefox() {
  export FIREFOX=${FIREFOX:-$(first_on_path firefox-esr firefox)}
  [[ -n $FIREFOX ]] && return
  if can_apt; then
    apt_install firefox-esr
    FIREFOX=$(command -v firefox-esr)
  else
    once "$CACHE/firefox/.installed" conda_forge create "$CACHE/firefox" firefox
    FIREFOX=$CACHE/firefox/bin/firefox
  fi
}

# Gives the browsers a font with Chinese characters, in which the tests measure labels.
need_cjk_font() {
  have fc-list && [[ -n $(fc-list :lang=zh-cn) ]] && return
  if can_apt; then
    apt_install fontconfig fonts-wqy-microhei
  else
    once "$CACHE/cjk/.installed" conda_forge create "$CACHE/cjk" font-ttf-noto-cjk
    export XDG_DATA_HOME=$CACHE/cjk # Fontconfig reads its fonts/.
  fi
}
