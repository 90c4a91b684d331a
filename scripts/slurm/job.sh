#!/usr/bin/env bash
# What the jobs of submit.sh run: job.sh shard|merge JAR OUT SHARDS [KVBENCH-OPTION...]
set -euo pipefail
role=$1 jar=$2 out=$3 shards=$4
shift 4

if [[ $role == shard ]]; then
  exec java -jar "$jar" "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$out/shard-$SLURM_ARRAY_TASK_ID" --resume
fi
folders=()
for ((number = 1; number <= shards; number++)); do
  folders+=("$out/shard-$number")
done
exec java -jar "$jar" merge "${folders[@]}" --out "$out/merged-$SLURM_JOB_ID"
