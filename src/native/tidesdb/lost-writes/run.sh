#!/usr/bin/env bash
# Builds lost_writes.c against kvbench's build of TidesDB, and runs it on new databases.
#
#   run.sh [THREADS [RUNS [none|interval|full]]]   8 threads, 15 runs and a sync of each commit
#
# Exits with 1 if a run lost keys, and with 2 after an error.
set -euo pipefail
threads=${1:-8} runs=${2:-15} sync_mode=${3:-full}
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 2' ERR

"$here/../../build.sh" tidesdb "$work"
libraries=$work/META-INF/native/linux-$(uname -m)
# The recipe knows where the headers of that build are.
cd "$here/.."
source ./recipe.sh
metadata=$(PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin cargo metadata --locked --format-version 1)
compile_lost_writes -o "$work/lost_writes" -L "$libraries" -ltidesdb -Wl,-rpath,"$libraries"

echo "TidesDB $(<"$work/META-INF/native/tidesdb.version"), threads: $threads, sync mode: $sync_mode"
losses=0
for run in $(seq "$runs"); do
  "$work/lost_writes" "$work/db-$run" "$threads" "$sync_mode" || { (($? == 1)) && ((++losses)); } || exit 2
  rm -r "$work/db-$run"
done
echo "$losses of $runs runs lost keys"
exit $((losses > 0))
