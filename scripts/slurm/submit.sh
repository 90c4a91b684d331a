#!/usr/bin/env bash
# Spreads a run over a Slurm cluster: a job array of shards, then their merge as a dependent job.
# Prints the merge job's id. Submitting it again with the same arguments finishes what is missing.
#
#   submit.sh SHARDS OUT [KVBENCH-OPTION...]
#
# OUT is a folder that all nodes share. Slurm's own SBATCH_* variables choose the partition, the
# time limit and so on; KVBENCH_JAR names another jar than this checkout's.
set -euo pipefail

if (($# < 2)) || [[ ! $1 =~ ^[1-9][0-9]*$ ]]; then
  echo "usage: submit.sh SHARDS OUT [KVBENCH-OPTION...]" >&2
  exit 2
fi
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
shards=$1
out=$(realpath -m "$2")
shift 2
jar=$(realpath -m "${KVBENCH_JAR:-$here/../../cli/target/kvbench.jar}")
if [[ ! -f $jar ]]; then
  echo "there is no $jar; build it with ./kvbench --version" >&2
  exit 2
fi

# Bad input shows now, not after a wait in the queue.
java -jar "$jar" "$@" --dry-run >/dev/null
mkdir -p "$out"
logs=${out//%/%%}
# A shard takes a whole node, since a neighbour's load would be in its figures.
array=$(sbatch --parsable --job-name kvbench --exclusive --array "1-$shards" --output "$logs/shard-%a.log" \
  "$here/job.sh" shard "$jar" "$out" "$shards" "$@")
# After any outcome, so that one failed shard does not hide the others' results.
sbatch --parsable --job-name kvbench-merge --dependency "afterany:${array%%;*}" --output "$logs/merge-%j.log" \
  "$here/job.sh" merge "$jar" "$out" "$shards"
