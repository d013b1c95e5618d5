#!/usr/bin/env bash
# Uses nppbatch as another project would, from a folder outside the checkout.
#
#   check.sh installed|headers|archive|fetched CMAKE BUILD_FOLDER [CONFIGURE ARGUMENTS...]

set -euo pipefail
check=$1 cmake=$2 build=$3
shift 3
toolchain=("$@" --no-warn-unused-cli)
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# build_project PROJECT [CONFIGURE ARGUMENTS...] builds a copy of it in $work/build.
build_project() {
  rm -rf "$work/source" "$work/build"
  cp -r "$here/$1" "$work/source"
  "$cmake" -S "$work/source" -B "$work/build" "${toolchain[@]}" "${@:2}"
  "$cmake" --build "$work/build"
}

# Installs the build folder given, and moves the prefix to $work/moved.
install_and_move() {
  "$cmake" --install "$1" --prefix "$work/prefix" >/dev/null
  mv "$work/prefix" "$work/moved"
  if grep -rF -e "$1/" -e "$work/prefix" --include='*.cmake' "$work/moved"; then
    fail "the package names the build folder or its first prefix"
  fi
}

run_consumers() {
  "$work/build/peaks"
  "$work/build/own_spdlog"
}

# No program may load anything from the build folder.
check_independent() {
  if ldd "$1" | grep -F -e "$build/" -e "not found"; then fail "$1 is not relocatable"; fi
}

check_installed() {
  install_and_move "$build"
  build_project consumer -DCMAKE_PREFIX_PATH="$work/moved"
  run_consumers
  check_independent "$work/build/peaks"
  for library in "$work"/moved/lib*/libnppbatch.so; do
    [[ -e $library ]] || continue
    if nm -DC --defined-only "$library" | grep -E '^\S+ \S (\w+ )*(\w*spdlog|cub)::'; then
      fail "the library exports those symbols of its dependencies"
    fi
  done
}

check_headers() {
  install_and_move "$build"
  build_project headers -DCMAKE_PREFIX_PATH="$work/moved"
}

check_archive() {
  "${cmake%cmake}cpack" --config "$build/CPackConfig.cmake" -B "$work/package"
  tar -xf "$work"/package/nppbatch-*.tar.gz -C "$work" --strip-components=1
  check_independent "$work/bin/nppbatch"
  "$work/bin/nppbatch" compare max_index --jobs 2 --length 100 --backend cpu
}

# Builds the last commit as a static subproject, then installs that and deletes its build folder.
check_fetched() {
  build_project consumer -DNPPBATCH_INSTALL=ON \
    -DNPPBATCH_URL="file://$(git -C "$here" rev-parse --show-toplevel)" \
    -DNPPBATCH_COMMIT="$(git -C "$here" rev-parse HEAD)"
  run_consumers
  for folder in tests bench examples; do
    [[ ! -e $work/build/_deps/nppbatch-build/$folder ]] || fail "a subproject configured $folder/"
  done
  install_and_move "$work/build"
  compgen -G "$work/moved/lib*/libnppbatch.a" || fail "no static library was installed"
  build_project consumer -DCMAKE_PREFIX_PATH="$work/moved"
  run_consumers
}

"check_$check"
