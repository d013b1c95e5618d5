#!/usr/bin/env bash
# nppbatch_fetch with no network: its sources are local files, and a conda client that always fails.
#
#   fetch.sh CMAKE PYTHON

set -euo pipefail
cmake=$1 python=$2
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/a folder"
cd "$work/a folder"

fail() {
  cat log >&2
  echo "FAILED: $*" >&2
  exit 1
}

# fetch SOURCES [SETTING...]
fetch() {
  rm -rf thing
  "$cmake" -DSOURCES="$1" -DPython_EXECUTABLE="$python" "${@:2}" -P "$here/fetch.cmake" &>log
}
gives() {
  fetch "$@" || fail "$1 failed"
  [[ -f thing/include/thing.h && ! -e thing.partial ]] || fail "$1 left the wrong files"
}
# refuses PATTERN SOURCES [SETTING...]
refuses() {
  if fetch "${@:2}"; then fail "there is no error like: $1"; fi
  tr -s ' \n' ' ' <log | grep -qE "$1" || fail "the error is not like: $1"
  [[ ! -e thing && ! -e thing.partial ]] || fail "a failed fetch left files"
}
url_of() { echo "url;file://${PWD// /%20}/$1;$(sha256sum <"$1" | cut -d ' ' -f 1)"; }

mkdir -p bin wheels files/usr/{include,lib} files/thing-2.0.dist-info
touch files/usr/include/thing.h files/usr/lib/libthing.so.2
tar -czf thing.tar.gz -C files usr
tar -czf other.tar.gz -C files usr/lib
url=$(url_of thing.tar.gz)

printf 'Metadata-Version: 2.1\nName: thing\nVersion: 2.0\n' >files/thing-2.0.dist-info/METADATA
printf 'Wheel-Version: 1.0\nTag: py3-none-any\n' >files/thing-2.0.dist-info/WHEEL
"$python" -m zipfile -c wheels/thing-2.0-py3-none-any.whl files/*
export PIP_NO_INDEX=1 PIP_FIND_LINKS=file://${PWD// /%20}/wheels

printf '#!/bin/sh\necho "no channel; sorry"\nexit 1\n' >bin/micromamba
chmod +x bin/micromamba
PATH=$PWD/bin:$PATH

gives "$url"
gives "conda;thing;pip;thing==2.0"
[[ -f thing/lib/libthing.so ]] || fail "a wheel's library cannot be linked by name"
gives "pip;thing==3.0;$url"

refuses "has the SHA-256 [0-9a-f]+, not 0123" "${url%;*};0123"
refuses "url: the download has no include/thing.h" "$(url_of other.tar.gz)"
refuses "set thing_ROOT.* conda: no channel; sorry.* pip: .*thing==3.0.* url: .*/absent" \
  "conda;thing;pip;thing==3.0;url;file://$work/absent;0123"
refuses "thing 2.0 or later was not found, and NPPBATCH_FETCH is off" "$url" -DNPPBATCH_FETCH=OFF
refuses "FETCHCONTENT_FULLY_DISCONNECTED is on" "$url" -DFETCHCONTENT_FULLY_DISCONNECTED=ON
refuses "could not be fetched" "$url" -DNPPBATCH_FETCH_FROM=pip
refuses "NPPBATCH_FETCH_FROM has .npm." "$url" -DNPPBATCH_FETCH_FROM=npm

if command -v apt-get >/dev/null; then
  mkdir files/DEBIAN debs
  chmod 755 files/DEBIAN
  echo "deb [trusted=yes] copy:${PWD// /%20}/debs ./" >sources.list
  echo "Dir::Etc::SourceList \"$PWD/sources.list\"; Dir::Etc::SourceParts \"-\";" >apt.conf
  export APT_CONFIG=$PWD/apt.conf
  offer() {
    printf 'Package: thing\nVersion: %s\nArchitecture: all\n' "$1" >files/DEBIAN/control
    dpkg-deb --build files debs/thing.deb &>log || fail "dpkg-deb failed"
    printf 'Filename: thing.deb\nSize: %s\nSHA256: %s\n' "$(stat -c %s debs/thing.deb)" \
      "$(sha256sum <debs/thing.deb | cut -d ' ' -f 1)" | cat files/DEBIAN/control - >debs/Packages
  }
  offer 1:2.0+ds-1
  gives "apt;thing"
  offer 3:1.9-1
  refuses "apt: thing has only version 1.9" "apt;thing"
fi
