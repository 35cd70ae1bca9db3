#!/usr/bin/env bash
# "npm test": installs what is missing, then lints, checks types and runs the tests. Arguments go to vitest.
set -euo pipefail
cd "$(dirname "$0")/.."

has() { command -v "$1" >/dev/null; }

[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci

packages=()
has bwrap || packages+=(bubblewrap)
has make || packages+=(make)
has go || packages+=(golang-go)
has cargo || packages+=(cargo)
has mvn || packages+=(maven default-jdk-headless)
python3 -c 'import ensurepip, pytest' 2>/dev/null || packages+=(python3-pytest python3-venv)
if [ ${#packages[@]} -gt 0 ]; then
  has apt-get || { echo "Install these first: ${packages[*]}" >&2; exit 2; }
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}"
fi

# The workflow tests run the actions under act, on the Node version that GitHub uses.
if [ ! -x .tools/bin/act ] || [ ! -x .tools/bin/actionlint ] || [ ! -x .tools/bin/node ]; then
  has micromamba || { echo "Install micromamba first: it brings act, actionlint and Node 24." >&2; exit 2; }
  micromamba create --quiet --yes --prefix "$PWD/.tools" --override-channels --channel conda-forge act actionlint nodejs=24
fi

npm run --silent lint
npm run --silent typecheck
npx vitest run "$@"
