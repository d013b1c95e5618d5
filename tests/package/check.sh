#!/usr/bin/env bash
# Uses nppbatch as another project would, from a folder outside the checkout.
#
#   check.sh NAME CMAKE BUILD_FOLDER [CONFIGURE ARGUMENTS...]    runs check_NAME

set -euo pipefail
check=$1 cmake=$2 build=$3
shift 3
toolchain=("$@" --no-warn-unused-cli)
here=$(cd "$(dirname "$0")" && pwd)
released=$here/../released/0.1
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

# Stands in for each version by configuring this source with that number.
check_later_versions() {
  install_and_move "$build"
  finds() {
    echo "set(PROJECT_VERSION $1)" >"$work/version.cmake"
    "$cmake" -S "$here/../.." -B "$work/other" "${toolchain[@]}" --log-level=WARNING \
      -DCMAKE_PROJECT_nppbatch_INCLUDE="$work/version.cmake" \
      -DNPPBATCH_BUILD_{CLI,TESTS,BENCH,EXAMPLES}=OFF || fail "version $1 does not configure"
    cp "$work/other/nppbatchConfigVersion.cmake" "$work"/moved/lib*/cmake/nppbatch/ ||
      fail "version $1 has no version file"
    "$cmake" -S "$here/consumer" -B "$work/build" "${toolchain[@]}" --log-level=WARNING \
      -DCMAKE_PREFIX_PATH="$work/moved" || return
    # Another nppbatch on this machine must not be what was found.
    grep -q "^nppbatch_DIR:PATH=$work/moved/" "$work/build/CMakeCache.txt"
  }
  for version in 0.1.1 0.2.0 1.0.0 12.3.4; do
    finds $version || fail "find_package(nppbatch 0.1) does not find $version"
  done
  if finds 0.0.9 2>/dev/null; then fail "find_package(nppbatch 0.1) takes an earlier version"; fi
}

check_released() {
  local failed=()
  install_and_move "$build"
  for project in cxx cuda; do
    "$cmake" -S "$released/$project" -B "$work/$project" "${toolchain[@]}" \
      -DCMAKE_PREFIX_PATH="$work/moved"
    "$cmake" --build "$work/$project"
    "${cmake%cmake}ctest" --test-dir "$work/$project" --output-on-failure --no-tests=error ||
      failed+=("$project")
  done
  "$NPPBATCH_PYTHON" -B "$released/command_line.py" "$work/moved/bin/nppbatch" ||
    failed+=(command_line.py)
  [[ ${#failed[@]} -eq 0 ]] || fail "${failed[*]}; see tests/released/README.md"
  if [[ ${NPPBATCH_REQUIRE_GPU:-} == 1 ]]; then
    [[ $("$work/moved/bin/nppbatch" info) =~ ^backend\ +gpu ]] || fail "there is no GPU"
  fi
}

check_released_subproject() {
  bash "$released/subproject/check.sh" "$cmake" "$here/../.." \
    "$NPPBATCH_NPP_HEADERS" "$NPPBATCH_NPP_LIBRARIES" "${toolchain[@]}"
}

# Builds the last commit as a static subproject, then installs that and deletes its build folder.
check_fetched() {
  build_project consumer -DNPPBATCH_INSTALL=ON \
    "-DCMAKE_CUDA_COMPILER_LAUNCHER=$here/reuse_kernels.sh;$build" \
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
