#!/bin/sh
# Checks the lexer and outline against the toolchain's SwiftSyntax.
# Usage: Scripts/check-outline.sh [FOLDER...]   (default: this project's Swift sources and fixtures)
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
[ $# -gt 0 ] || set -- "$root/Sources" "$root/Tests" "$root/Examples"
for folder; do
  if [ ! -d "$folder" ]; then
    echo "$folder: no such folder; name a folder of Swift files" >&2
    exit 2
  fi
done

resources=$(swift -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')
export SWIFT_HOST_LIBRARIES="$resources/host"
if [ ! -d "$SWIFT_HOST_LIBRARIES/SwiftSyntax.swiftmodule" ]; then
  echo "$SWIFT_HOST_LIBRARIES: this toolchain has no SwiftSyntax; install one from swift.org" >&2
  exit 2
fi

swift build --quiet -c release -debug-info-format none --package-path "$root/Tests/Oracle" --scratch-path "$root/.build/oracle"
find -H "$@" -name .build -prune -o -type f \( -name '*.swift' -o -name '*.swift.txt' \) -print0 |
  "$root/.build/oracle/release/Oracle"
