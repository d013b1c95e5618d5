#!/usr/bin/env bash
# Compares the hashes that a build gives with those that the release gave.
#
#   check_bits.sh PROGRAM cpu|gpu RECORDED_FILE

set -euo pipefail
program=$1 backend=$2 recorded=$3
skipped=77

hashes=$("$program" "$backend")
machine=${hashes%%$'\n'*}
if [[ $machine == "# no GPU" ]]; then
  echo "There is no GPU."
  [[ ${NPPBATCH_REQUIRE_GPU:-} != 1 ]] || exit 1
  exit $skipped
fi
read -r recorded_machine <"$recorded"
if [[ $machine != "$recorded_machine" ]]; then
  echo "The bits were recorded on ${recorded_machine#\# }, and this is ${machine#\# }."
  exit $skipped
fi
if ! diff "$recorded" - <<<"$hashes" | sed -n 's/^< \(\S*\).*/changed: \1/p'; then
  echo "FAILED: those operations no longer give the release's bits." >&2
  exit 1
fi
