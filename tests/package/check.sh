#!/usr/bin/env bash
# Uses nppbatch as another project would, from a folder outside the checkout.
#
#   check.sh NAME CMAKE BUILD_FOLDER [CONFIGURE ARGUMENTS...]    runs check_NAME

set -euo pipefail
check=$1 cmake=$2 build=$3
shift 3
toolchain=("$@" --no-warn-unused-cli)
here=$(cd "$(dirname "$0")" && pwd)
checkout=$(cd "$here/../.." && pwd)
released=$checkout/tests/released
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
  if grep -rF -e "$1/" -e "$work/prefix" --include='*.cmake' --include='*.pc' "$work/moved"; then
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

# Builds the C example against $work/moved as the manual says, and runs it.
use_pkg_config() {
  local flags folders
  PKG_CONFIG_PATH=$(dirname "$(find "$work/moved" -name nppbatch.pc)")
  export PKG_CONFIG_PATH
  folders=$(pkg-config --variable=libdir nppbatch)
  if [[ -e $folders/libnppbatch.a ]]; then
    read -ra flags < <(pkg-config --cflags --libs --static nppbatch)
    folders=$(pkg-config --libs-only-L nppbatch | sed -E 's/^-L//; s/ -L/:/g; s/ $//')
  else
    read -ra flags < <(pkg-config --cflags --libs nppbatch)
  fi
  "${CC:-cc}" -std=c99 -pedantic -Wall -Wextra -Werror "$checkout/examples/c_interface.c" \
    "${flags[@]}" -Wl,-rpath,"$folders" -o "$work/from_c"
  "$work/from_c" cpu
}

check_pkg_config() {
  command -v pkg-config || exit 77
  install_and_move "$build"
  use_pkg_config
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
    "$cmake" -S "$checkout" -B "$work/other" "${toolchain[@]}" --log-level=WARNING \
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
  for project in 0.1/cxx 0.1/cuda 0.2; do
    "$cmake" -S "$released/$project" -B "$work/$project" "${toolchain[@]}" \
      -DCMAKE_PREFIX_PATH="$work/moved"
    "$cmake" --build "$work/$project"
    "${cmake%cmake}ctest" --test-dir "$work/$project" --output-on-failure --no-tests=error ||
      failed+=("$project")
  done
  "$NPPBATCH_PYTHON" -B "$released/0.1/command_line.py" "$work/moved/bin/nppbatch" ||
    failed+=(command_line.py)
  [[ ${#failed[@]} -eq 0 ]] || fail "${failed[*]}; see tests/released/README.md"
  if [[ ${NPPBATCH_REQUIRE_GPU:-} == 1 ]]; then
    [[ $("$work/moved/bin/nppbatch" info) =~ ^backend\ +gpu ]] || fail "there is no GPU"
  fi
}

check_released_subproject() {
  bash "$released/0.1/subproject/check.sh" "$cmake" "$checkout" \
    "$NPPBATCH_NPP_HEADERS" "$NPPBATCH_NPP_LIBRARIES" "${toolchain[@]}"
}

# Commits the files that the build was made from to $work/repository, which so has no .deps/. Sets
# $bare to the settings of a machine that has neither spdlog nor a conda client.
publish() {
  git init --quiet --initial-branch=main "$work/repository"
  git -C "$work/repository" --work-tree="$checkout" add --all
  git -C "$work/repository" -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false \
    commit --quiet --no-verify --message=Snapshot
  git -C "$work/repository" checkout --quiet -- .
  bare=(-DNPPBATCH_DEPS_DIR="$work/nothing" -DCMAKE_DISABLE_FIND_PACKAGE_spdlog=ON
    "-DNPPBATCH_FETCH_FROM=pip;apt")
}

# reuse_objects BUILD_FOLDER PATTERN: later builds compile only what matches, or is not in that folder.
reuse_objects() {
  export CMAKE_{CXX,CUDA}_COMPILER_LAUNCHER="$here/reuse_objects.sh;$1;$2"
}

# The configure that wrote this log must have fetched spdlog, and NPP unless the toolkit has one.
check_fetches() {
  grep -q "fetching spdlog" "$1" || fail "spdlog was not fetched"
  [[ -e $NPPBATCH_TOOLKIT_HEADERS/npp.h ]] || grep -q "fetching NPP" "$1" ||
    fail "NPP was not fetched"
}

# Builds a static subproject, then installs that and deletes its build folder, with what it fetched.
check_fetched() {
  publish
  # Of the kernels' folder, one source shows that it compiles in a subproject.
  reuse_objects "$build" '/nppbatch_(runtime|jobs|plan|npp)\.dir/|/registry\.cpp'
  local subproject=("${bare[@]}" -DNPPBATCH_URL="file://$work/repository" -DNPPBATCH_INSTALL=ON)

  if "$cmake" -S "$here/consumer" -B "$work/build" "${toolchain[@]}" "${subproject[@]}" \
    -DNPPBATCH_FETCH=OFF &>"$work/log"; then fail "NPPBATCH_FETCH=OFF did not stop the configure"; fi
  grep -q "not found, and NPPBATCH_FETCH is off" "$work/log" || fail "$(<"$work/log")"

  build_project consumer "${subproject[@]}" | tee "$work/log"
  check_fetches "$work/log"
  run_consumers
  for folder in tests bench examples python; do
    [[ ! -e $work/build/_deps/nppbatch-build/$folder ]] || fail "a subproject configured $folder/"
  done
  [[ -z $(git -C "$work/build/_deps/nppbatch-src" status --porcelain --ignored) ]] ||
    fail "the build wrote into its source"

  install_and_move "$work/build"
  compgen -G "$work/moved/lib*/libnppbatch.a" || fail "no static library was installed"
  build_project consumer -DCMAKE_PREFIX_PATH="$work/moved"
  run_consumers
  use_pkg_config
}

# Installs a wheel, then the git URL, each into an empty environment.
check_pip() {
  publish
  local settings=("${toolchain[@]}" "${bare[@]}")
  export CMAKE_ARGS=${settings[*]@Q}
  unset PYTHONPATH
  cd "$work"
  for environment in from_wheel from_git; do "$NPPBATCH_PYTHON" -m venv $environment; done
  # The only sources that a fetched spdlog or the folder of a fetched NPP changes.
  local dependent='/engine/log\.cpp|/symbol\.cpp'

  reuse_objects "$build" "$dependent|/python/CMakeFiles/"
  from_wheel/bin/pip wheel --verbose --no-deps --config-settings=build-dir="$work/build" \
    ./repository 2>&1 | tee log
  check_fetches log
  from_wheel/bin/pip install --quiet --no-compile nppbatch-*.whl numpy

  reuse_objects "$work/build" "$dependent"
  from_git/bin/pip install --verbose --no-compile "git+file://$work/repository" numpy 2>&1 | tee log
  check_fetches log

  rm -rf build repository
  for environment in from_wheel from_git; do
    $environment/bin/python -I "$here/peaks.py"
    $environment/bin/python -I "$released/0.2/piv.py"
    # Anyone could make such a folder again, and put a library in it.
    if grep -rlaE "(${work%/*}|$checkout)/[^[:cntrl:]]*/npp-[0-9]+/lib" \
      $environment/lib/*/site-packages/nppbatch; then fail "the package names the build's NPP"; fi
  done
}

"check_$check"
