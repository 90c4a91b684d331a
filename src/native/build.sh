#!/usr/bin/env bash
# Builds src/native/NAME for a jar. Maven calls it.
#
#   build.sh NAME RESOURCES   puts its libraries in RESOURCES/META-INF/native/OS-ARCH
#   build.sh NAME --lint      runs cargo fmt and clippy on it
#
# NAME is a cargo crate that makes a cdylib, unless its recipe.sh redefines `prepare`, `build` or `lint`.
# Compiler output stays in $KVBENCH_BUILD_CACHE (~/.cache/kvbench/cargo), which all clones share.
set -euo pipefail

fail() {
  echo "kvbench: $*" >&2
  exit 1
}

# need COMMAND WHAT HOW
need() {
  command -v "$1" >/dev/null || fail "building $name needs $2, and '$1' is not on the PATH. $3"
}

need_cc() {
  need "$CC" "a C compiler" "Install it with: sudo apt install build-essential (Fedora: sudo dnf install gcc make)"
}

need_cmake() {
  need cmake CMake "Install it with: sudo apt install cmake (Fedora: sudo dnf install cmake)"
  need make make "Install it with: sudo apt install make (Fedora: sudo dnf install make)"
}

need_cargo() {
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  need cargo "Rust's cargo" "Install it with rustup: see https://rustup.rs"
}

# shared_library OUTPUT ARGUMENT...
shared_library() {
  "$CC" -std=gnu11 -O2 -Wall -Wextra -Werror -fPIC -fvisibility=hidden -shared -Wl,-z,defs -o "$@"
}

# Cargo tells a changed file by its path and time, which mislead when clones share its output. So
# it builds from a copy in which a file is rewritten exactly when its content differs.
mirror() {
  local file
  mkdir -p "$2"
  (cd "$2" && find . -type f) | while IFS= read -r file; do
    [[ -f $1/$file ]] || rm "$2/$file"
  done
  (cd "$1" && find . -name target -prune -o -type f -print) | while IFS= read -r file; do
    if ! cmp -s "$1/$file" "$2/$file"; then
      mkdir -p "$2/${file%/*}"
      cp "$1/$file" "$2/$file"
    fi
  done
}

prepare() {
  need_cc
  need_cargo
}

build() {
  cargo build --locked --release
  cp "$CARGO_TARGET_DIR"/release/lib*.so "$libraries"
}

lint() {
  cargo clippy --locked --release --all-targets -- -D warnings
}

[[ $# == 2 ]] || fail "usage: build.sh NAME RESOURCES|--lint"
name=$1
sources=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
[[ -d $sources/$name ]] || fail "there is no $sources/$name"
[[ $(uname -s) == Linux ]] || fail "$name is built on Linux only, and this is $(uname -s)"
CC=${CC:-cc}
cache=${KVBENCH_BUILD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/kvbench/cargo}/$name
mkdir -p "$cache"
cache=$(cd "$cache" && pwd)
export CARGO_TARGET_DIR=$cache
if [[ $2 != --lint ]]; then
  mkdir -p "$2"
  resources=$(cd "$2" && pwd)
  libraries=$resources/META-INF/native/linux-$(uname -m)
  mkdir -p "$libraries"
fi

exec 7>"$cache/lock"
flock 7
mirror "$sources" "$cache/source"
cd "$cache/source/$name"
if [[ -f recipe.sh ]]; then
  # shellcheck source=/dev/null
  source ./recipe.sh
fi
prepare
if [[ $2 != --lint ]]; then
  build
elif [[ -f Cargo.toml ]]; then
  cargo fmt --all --check
  lint
fi
