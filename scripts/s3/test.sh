#!/usr/bin/env bash
# Runs the tests named *OnS3 against a real SeaweedFS.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.."
source scripts/tools.sh

need_build_tools
install_packages curl iproute2
exec scripts/s3/serve.sh mvn -B --no-transfer-progress -pl cli -am package \
  -Dtest='*OnS3' -Dsurefire.failIfNoSpecifiedTests=false
