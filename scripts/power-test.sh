#!/usr/bin/env bash
# Tests crash-test --power-cut, on images and loop devices of its own.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.."
source scripts/tools.sh

((EUID == 0)) || fail "the test of power cuts needs root; run it with sudo"
need_build_tools
install_packages e2fsprogs mount util-linux
mvn -B --no-transfer-progress -pl cli -am verify -Pslow-tests -Dpower=true -Dit.test=PowerCutIT \
  -Djmh.skip=true -Dtest=none -Dsurefire.failIfNoSpecifiedTests=false -Dfailsafe.failIfNoSpecifiedTests=false
