# shellcheck shell=bash
# Sourced by the other scripts. It uses the tools that are already there, and installs the rest,
# into .tools where it can.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
tools="$PWD/.tools"
export PATH="$tools/bin:$PATH"
# Trunk reads NO_COLOR as true or false, and stops at the usual 1.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

say() { printf '\n==> %s\n' "$*" >&2; }
die() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }

conda_install() {
  say "Installing $* into .tools"
  # With this file micromamba accepts the folder, whatever cargo has already put in it.
  mkdir -p "$tools/conda-meta"
  touch "$tools/conda-meta/history"
  micromamba install --yes --quiet --prefix "$tools" --override-channels --channel conda-forge "$@"
  hash -r
}

apt_install() {
  say "Installing $* with apt-get"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then as_root=(sudo "${as_root[@]}"); fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --no-install-recommends "$@" >/dev/null
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

# Old versions, such as Debian's 108, exit 0 and write broken WebAssembly.
has_wasm_opt() {
  has wasm-opt && [ "$(wasm-opt --version | awk '{ print $3 }')" -ge 121 ]
}

need_web_tools() {
  if has micromamba; then
    local missing=()
    # The standard library for wasm must match rustc exactly, so the two come together.
    has_wasm_target || missing+=(rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0)
    has trunk || missing+=(trunk)
    has_wasm_opt || missing+=(binaryen)
    if [ ${#missing[@]} -gt 0 ]; then conda_install "${missing[@]}"; fi
  else
    has_wasm_target || has rustup || die "Install rustup (https://rustup.rs) or micromamba, then run this again."
    has_wasm_target || { say "Adding the wasm target" && rustup target add wasm32-unknown-unknown; }
    has trunk || { say "Building Trunk into .tools" && cargo install trunk --locked --root "$tools"; }
    # Naming a version makes Trunk download it.
    has_wasm_opt || export TRUNK_TOOLS_WASM_OPT=version_123
  fi

  local version
  version=$(awk -F '"' '$2 == "wasm-bindgen" && /^name/ { getline; print $2 }' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    say "Building wasm-bindgen $version into .tools, which takes a few minutes, once"
    # Unoptimised, it builds in a fraction of the time and still runs in seconds.
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --debug --force --quiet --root "$tools"
  fi
}

# need COMMAND PACKAGE, where PACKAGE is its name on conda-forge.
need() {
  has "$1" && return
  has micromamba || die "Install $2 or micromamba, then run this again."
  conda_install "$2"
}

find_chromium() {
  command -v chromium || command -v google-chrome || command -v chromium-browser || true
}

need_test_tools() {
  need shellcheck shellcheck
  need npm nodejs
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the browser tests' packages into node_modules"
    npm ci --no-audit --no-fund
  fi
  if [ -z "${CHROMIUM:=$(find_chromium)}" ]; then
    if [ -f /etc/debian_version ] && grep -q '^ID=debian' /etc/os-release; then
      apt_install chromium fonts-dejavu-core
      CHROMIUM=$(find_chromium)
    else
      say "Downloading Playwright's Chromium"
      npx playwright install chromium
    fi
  fi
  export CHROMIUM
}
