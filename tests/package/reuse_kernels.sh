#!/usr/bin/env bash
# A launcher for nvcc that takes each shard of the kernels from another build of the same source.
# Those are most of a build's time, and no part of what a subproject does differently.
#
#   reuse_kernels.sh BUILD_FOLDER COMMAND...

set -euo pipefail
build=$1
shift
output="" dependencies="" previous=""
for word; do
  if [[ $previous == -o ]]; then output=$word; fi
  if [[ $previous == -MF ]]; then dependencies=$word; fi
  previous=$word
done
built=$build/runtime/kernels/CMakeFiles/nppbatch_kernels.dir/shards/${output##*/}
if [[ ! -f $built ]]; then exec "$@"; fi
cp "$built" "$output"
if [[ -n $dependencies ]]; then echo "$output:" >"$dependencies"; fi
