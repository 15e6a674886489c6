#!/usr/bin/env bash
# Installs Biome and the TypeScript checker at $1, unless both are on PATH already.
set -euo pipefail

readonly prefix=${1:?usage: install-web-tools.sh FOLDER}
# tsc is a Node program, so Node comes with it.
readonly packages=(biome=2.4.10 typescript=5.9.3 nodejs)

if command -v biome >/dev/null && command -v tsc >/dev/null; then
  exit 0
fi
if [[ -f $prefix/installed.txt && $(<"$prefix/installed.txt") == "${packages[*]}" ]]; then
  exit 0
fi
if ! command -v micromamba >/dev/null; then
  echo "Checking Public/ needs Biome and tsc. Put both on PATH (brew install biome typescript)," >&2
  echo "or install micromamba and run this again to get ${packages[*]} in $prefix." >&2
  exit 1
fi

echo "Installing front-end tools in $prefix: ${packages[*]}" >&2
mkdir -p "$(dirname "$prefix")"
micromamba create --yes --quiet --prefix "$(cd "$(dirname "$prefix")" && pwd)/$(basename "$prefix")" \
  --override-channels --channel conda-forge "${packages[@]}" >&2
# The package's own launcher works only in an activated environment.
ln -sf ../lib/node_modules/typescript/bin/tsc "$prefix/bin/tsc"
echo "${packages[*]}" >"$prefix/installed.txt"
