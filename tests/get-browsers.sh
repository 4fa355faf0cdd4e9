#!/bin/sh
# Gets the browsers that the tests drive, unless they are here already.
#   chromium   from PATH, else apt, else Playwright's own download
#   others     WebKitGTK, Firefox and a virtual screen, from apt
set -eu

have() { command -v "$1" >/dev/null 2>&1; }

apt_install() {
    have apt-get || return 1
    as_root=""
    if [ "$(id -u)" != 0 ]; then
        sudo -n true 2>/dev/null || return 1
        as_root="sudo -n"
    fi
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

case "$1" in
chromium)
    [ -z "${KNELL_CHROMIUM:-}" ] || exit 0
    for name in chromium-headless-shell chromium chromium-browser google-chrome; do
        if have $name; then exit 0; fi
    done
    apt_install chromium-headless-shell && exit 0
    .venv/bin/playwright install chromium
    ;;
others)
    missing=""
    have WebKitWebDriver || missing="$missing webkit2gtk-driver libgl1-mesa-dri"
    have firefox || have firefox-esr || missing="$missing firefox-esr"
    have Xvfb || missing="$missing xvfb"
    # shellcheck disable=SC2086  # one word per package
    [ -z "$missing" ] || apt_install $missing || {
        echo "Could not install from apt:$missing. Install them, then try again." >&2
        exit 1
    }
    ;;
esac
