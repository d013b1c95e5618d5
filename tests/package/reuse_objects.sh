#!/usr/bin/env bash
# A compiler launcher that takes objects from another build of the same source, so that a test of
# an install does not compile the kernels again. Those whose paths match PATTERN are compiled, and
# so are those that the other build lacks.
#
#   reuse_objects.sh BUILD_FOLDER PATTERN COMMAND...

set -euo pipefail
build=$1 pattern=$2
shift 2
output="" dependencies="" previous=""
for word; do
  if [[ $previous == -o ]]; then output=$word; fi
  if [[ $previous == -MF ]]; then dependencies=$word; fi
  previous=$word
done
path=$(realpath "$output")
if [[ $path =~ $pattern ]]; then exec "$@"; fi

# The two builds' paths end alike, but this one may be a subproject's.
while [[ $path == */CMakeFiles/* ]]; do
  path=${path#*/}
  if [[ -f $build/$path ]]; then
    cp "$build/$path" "$output"
    if [[ -n $dependencies ]]; then echo "$output:" >"$dependencies"; fi
    exit
  fi
done
if [[ $output == *_shard.* ]]; then
  echo "$build has no $output: build it first" >&2
  exit 1
fi
exec "$@"
