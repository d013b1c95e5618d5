#!/usr/bin/env bash
# Configures nppbatch as a subproject with each documented variable, and compiles nothing.
#
#   check.sh CMAKE NPPBATCH_SOURCE NPP_HEADERS NPP_LIBRARIES [CONFIGURE ARGUMENTS...]

set -euo pipefail
cmake=$1 source=$2 npp_headers=$3 npp_libraries=$4
shift 4
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
build=$work/build

fail() {
  echo "FAILED: $*" >&2
  exit 1
}
configure() { "$cmake" -S "$here" -B "$build" --log-level=WARNING "$@"; }
compiles_with() { grep -qF -e "$1" "$build/compile_commands.json"; }
installs() { grep -rq --include=cmake_install.cmake 'nppbatchConfig\.cmake' "$build"; }

mkdir -p "$work"/own-npp/{include,lib}
cp "$npp_headers"/npp*.h "$work/own-npp/include"
ln -s "$npp_libraries"/libnpp* "$work/own-npp/lib"
configure "$@" -DFETCHCONTENT_SOURCE_DIR_NPPBATCH="$source" -DNPP_ROOT="$work/own-npp" \
  -DCMAKE_CUDA_ARCHITECTURES=86-real
compiles_with "$work/own-npp" || fail "NPP_ROOT was not used"
compiles_with sm_86 || fail "CMAKE_CUDA_ARCHITECTURES was not used"
[[ $(<"$build/library") == STATIC_LIBRARY ]] || fail "the parent's BUILD_SHARED_LIBS was not used"
if installs; then fail "a subproject has install rules unasked"; fi

programs=$(<"$build/programs")
for part in CLI EXAMPLES BENCH TESTS; do
  configure "-DNPPBATCH_BUILD_$part=ON"
  (($(<"$build/programs") > programs)) || fail "NPPBATCH_BUILD_$part adds no program"
  programs=$(<"$build/programs")
done

configure -DSUBDIRECTORY="$source" -DNPPBATCH_BUILD_{CLI,EXAMPLES,BENCH,TESTS}=OFF \
  -DBUILD_SHARED_LIBS=ON -DNPPBATCH_INSTALL=ON -DNPPBATCH_WERROR=ON -DNPPBATCH_SANITIZE=undefined
[[ $(<"$build/library") == SHARED_LIBRARY ]] || fail "BUILD_SHARED_LIBS was not used"
installs || fail "NPPBATCH_INSTALL was not used"
compiles_with " -Werror " || fail "NPPBATCH_WERROR was not used"
compiles_with -fsanitize=undefined || fail "NPPBATCH_SANITIZE was not used"
grep -q '^NPPBATCH_DEPS_DIR:PATH=' "$build/CMakeCache.txt" || fail "there is no NPPBATCH_DEPS_DIR"

presets=$("$cmake" -S "$source" --list-presets)
for preset in default release asan tsan; do
  [[ $presets == *\"$preset\"* ]] || fail "there is no preset $preset"
done
