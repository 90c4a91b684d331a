#!/usr/bin/env bash
# Tests submit.sh on a real one-node Slurm, which listens on loopback only and is stopped afterwards.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
source "$here/../tools.sh"

if [[ ${1:-} != --as-localhost ]]; then
  install_packages slurm-wlm munge iproute2 jq
  "$here/../../kvbench" --version
  as_root=()
  ((EUID == 0)) || as_root=(sudo --preserve-env=PATH env "PATH=$PATH")
  # Slurm listens on the address of the host's name, so it gets a name of its own.
  exec "${as_root[@]}" unshare --uts "$0" --as-localhost
fi

hostname localhost
work=$(mktemp -d)
daemons=()
stop() {
  local status=$?
  ((status == 0)) || tail -n 20 "$work"/*.log "$work"/out*/*.log >&2 || true
  ((${#daemons[@]} == 0)) || kill "${daemons[@]}" 2>/dev/null || true
  wait
  rm -rf "$work"
}
trap stop EXIT

# await SECONDS WHAT COMMAND...
await() {
  local deadline=$((SECONDS + $1))
  until "${@:3}"; do
    ((SECONDS < deadline)) || fail "waited $1 s in vain for $2"
    sleep 1
  done
}
is_idle() { [[ $(sinfo --noheader --format %T 2>/dev/null) == idle ]]; }
is_drained() { [[ -z $(squeue --noheader) ]]; }

chmod 755 "$work"
mkdir "$work/state" "$work/spool"
export SLURM_CONF=$work/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=kvbench
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$work/munge.socket
SlurmUser=root
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=$(nproc)
PartitionName=test Nodes=localhost Default=YES State=UP
END
mungekey --create --keyfile "$work/munge.key"
munged --foreground --force --key-file "$work/munge.key" --socket "$work/munge.socket" \
  --pid-file "$work/munge.pid" --seed-file "$work/munge.seed" 2>"$work/munged.log" &
daemons+=($!)
await 30 munged test -S "$work/munge.socket"
slurmctld -D >"$work/slurmctld.log" 2>&1 &
daemons+=($!)
slurmd -D >"$work/slurmd.log" 2>&1 &
daemons+=($!)
await 60 "the node" is_idle
listening=$(ss -Hltn 'sport = 16817 or sport = 16818' | awk '{print $4}' | sort | xargs)
[[ $listening == "127.0.0.1:16817 127.0.0.1:16818" ]] || fail "Slurm listens on $listening, not on loopback alone"

cd "$work"
plan=(--suite quick --only 'write,mixed,delete' --scale 0.05 --threads 2 --repeats 1)
merge=$("$here/submit.sh" 2 "$work/out of shards" "${plan[@]}")
await 600 "the jobs" is_drained
java -jar "$here/../../cli/target/kvbench.jar" "${plan[@]}" --out whole >whole.log 2>&1

content='[.trials[] | [.scenario, .contender, .status, .data.digest]]'
merged=$(jq -c "$content" "out of shards/merged-$merge/results.json")
[[ $merged == "$(jq -c "$content" whole/results.json)" && $(jq length <<<"$merged") == 6 ]] ||
  fail "the merged shards differ from the whole run: $merged"
echo "1 passed, 0 failed"
