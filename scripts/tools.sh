# Sourced by ./kvbench and ./check: finds the tools that a build needs.

fail() {
  echo "kvbench: $*" >&2
  exit 1
}

# need COMMAND WHAT HOW
need() {
  command -v "$1" >/dev/null || missing+=("$2 ('$1' is not on the PATH). Install it with: $3")
}

# Names all that is missing at once, so that one round of installing is enough.
need_build_tools() {
  local missing=()
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  need "${JAVA_HOME:+$JAVA_HOME/bin/}javac" "a JDK, 17 or newer" "sudo apt install default-jdk-headless"
  need mvn Maven "sudo apt install maven"
  need cargo "Rust's cargo" "rustup, from https://rustup.rs"
  need cmake CMake "sudo apt install cmake"
  need "${CC:-cc}" "a C compiler" "sudo apt install build-essential"
  if ((${#missing[@]})); then
    printf 'kvbench: the build needs %s\n' "${missing[@]}" >&2
    exit 1
  fi
  local version
  version=$("${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
  ((${version:-17} >= 17)) ||
    fail "the build needs a JDK, 17 or newer, and javac is older. Install it with: sudo apt install default-jdk-headless"
}

# Installs those of the given Debian packages that are missing.
install_packages() {
  local package wanted=() as_root=()
  if ! command -v apt-get >/dev/null; then
    echo "kvbench: there is no apt-get here; the tests need your system's equivalents of: $*" >&2
    return
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || wanted+=("$package")
  done
  ((${#wanted[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "kvbench: installing ${wanted[*]}" >&2
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${wanted[@]}" >/dev/null
}

# Java reads paths in the locale's encoding, and the C locale's is ASCII.
[[ $(locale charmap 2>/dev/null) != ANSI_X3.4-1968 ]] || export LC_ALL=C.UTF-8
