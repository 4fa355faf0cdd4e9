#!/bin/sh
# Gets the ntfy server that the tests run on loopback, unless it is here already. Only conda-forge packages it:
# what PyPI and npm call ntfy are other programs.
set -u
cd "$(dirname "$0")/.."

[ -x build/ntfy/bin/ntfy ] || command -v ntfy >/dev/null 2>&1 && exit 0
for installer in micromamba mamba conda; do
    command -v $installer >/dev/null 2>&1 || continue
    $installer create --quiet --yes --prefix "$PWD/build/ntfy" --override-channels --channel conda-forge ntfy=2.21.0 && exit 0
done
echo "The ntfy server is not on PATH, and could not be installed from conda-forge with micromamba, mamba or conda." >&2
[ -z "${KNELL_NEEDS_NTFY:-}" ] || exit 1
echo "The tests of following a game through a real relay will be SKIPPED." >&2
