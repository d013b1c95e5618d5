#!/usr/bin/env bash
# Fails if a file of a release's programs was changed, added or removed.
#
#   check_unedited.sh VERSION

set -euo pipefail
cd "$(dirname "$0")"

if ! find "$1" -type f -exec sha256sum {} + | LC_ALL=C sort -k 2 | diff "$1.sha256" -; then
  echo "FAILED: tests/released/$1/ may not be edited; see tests/released/README.md." >&2
  exit 1
fi
