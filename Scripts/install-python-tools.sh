#!/usr/bin/env bash
# Keeps a virtual environment at $1 that holds the tools pinned in python-tools.txt.
set -euo pipefail

readonly venv=${1:?usage: install-python-tools.sh FOLDER}
scripts=$(cd "$(dirname "$0")" && pwd)

# An environment holds absolute paths, so one in a moved checkout is as stale as one with other versions.
wanted=$(echo "$scripts" && cat "$scripts/python-tools.txt")
if [[ -x $venv/bin/python && -f $venv/installed.txt && $(<"$venv/installed.txt") == "$wanted" ]]; then
  exit 0
fi

"$scripts/install-packages.sh" python
echo "Installing Python tools in $venv: $(xargs <"$scripts/python-tools.txt")" >&2
python3 -m venv --clear "$venv"
"$venv/bin/pip" install --quiet --disable-pip-version-check --requirement "$scripts/python-tools.txt"
echo "$wanted" >"$venv/installed.txt"
