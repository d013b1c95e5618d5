#!/usr/bin/env bash
# Checks what a test program tells CTest of its skipped cases.
#
#   skips.sh PROGRAM

set -euo pipefail
program=$1
list=$(mktemp)
trap 'rm -f "$list"' EXIT

# expect STATUS FILTER [OPTION]
expect() {
  local status=0
  "$program" "--gtest_filter=$2" "${@:3}" >/dev/null || status=$?
  [[ $status == "$1" ]] || { echo "${*:2}: exit status $status, not $1" >&2 && exit 1; }
}

expect 0 '*Passes'
expect 77 '*Passes:*Skips'
expect 1 '*Skips:*Fails'
expect 1 '*Skips:*Fails' "--list_skipped=$list"
expect 77 '*Skips' "--list_skipped=$list"
expect 0 '*Passes:*Skips' "--list_skipped=$list"
diff "$list" - <<<"skipped Case.Skips"
expect 0 '*Passes' "--list_skipped=$list"
diff "$list" /dev/null
