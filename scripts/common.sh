# shellcheck shell=bash
# Sourced by every script: moves to the root of the checkout and sets up the build's environment.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

deps=$PWD/.deps
# shellcheck disable=SC2034 # The scripts use it.
clang_tools=$deps/clang-tools
build=${NPPBATCH_BUILD_DIR:-$PWD/build}

say() { printf '==> %s\n' "$*" >&2; }
die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}
have() { command -v "$1" >/dev/null; }

# The first conda client that the machine has; fails if it has none.
conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# conda_create PREFIX ARGUMENTS...
conda_create() {
  local prefix=$1
  shift
  "$(conda_client)" create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$@" >&2
}

# configure [CMAKE ARGUMENTS...]
configure() { cmake --preset default -B "$build" "$@"; }

python_requirement="the Python package needs Python 3.11 or later with its headers (python3-dev)"

python_qualifies() {
  python3 -c '
import os, sys, sysconfig
header = os.path.join(sysconfig.get_config_var("INCLUDEPY"), "Python.h")
sys.exit(sys.version_info < (3, 11) or not os.path.exists(header))' 2>/dev/null
}

require_python() { python_qualifies || die "$python_requirement"; }

# Prints the option that builds the Python package if it can be built.
python_option() {
  if python_qualifies; then
    echo -DNPPBATCH_BUILD_PYTHON=ON
  else
    say "Leaving out python/: $python_requirement"
    echo -DNPPBATCH_BUILD_PYTHON=OFF
  fi
}

# run_tests [CTEST ARGUMENTS...]
run_tests() {
  # Tests run side by side, where OpenMP's threads that spin take the cores from those that work.
  OMP_WAIT_POLICY=${OMP_WAIT_POLICY:-passive} \
    ctest --test-dir "$build" --output-on-failure --no-tests=error "$@"
}

PATH=$deps/python/bin:$PATH:${CUDA_HOME:-/usr/local/cuda}/bin
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
export CTEST_PARALLEL_LEVEL=${CTEST_PARALLEL_LEVEL:-$(nproc)}
if have ninja; then
  export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
fi
if have ccache; then
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CMAKE_CUDA_COMPILER_LAUNCHER=ccache
  export CCACHE_BASEDIR=$PWD # relative paths, so that build folders and checkouts share objects
  export CCACHE_SLOPPINESS=pch_defines,time_macros # or it passes over the tests
fi
