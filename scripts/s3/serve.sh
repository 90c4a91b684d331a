#!/usr/bin/env bash
# Runs a command beside a SeaweedFS, which listens on loopback only and is removed afterwards.
#
#   serve.sh COMMAND...
#
# The command gets new keys and S3_ENDPOINT in its environment, and the empty bucket "kvbench".
# With no command it is a shell.
set -euo pipefail
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../tools.sh"

[[ ${1:-} != -* ]] || fail "usage: serve.sh [COMMAND...]; with no command it opens a shell"

version=4.18
home=${XDG_CACHE_HOME:-$HOME/.cache}/kvbench/seaweedfs-$version
missing=()
need curl curl "sudo apt install curl"
need ss iproute2 "sudo apt install iproute2"
[[ -x $home/bin/weed ]] || need micromamba micromamba "its installer, from https://mamba.readthedocs.io"
((${#missing[@]} == 0)) || fail "SeaweedFS needs ${missing[*]}"
if [[ ! -x $home/bin/weed ]]; then
  echo "kvbench: installing SeaweedFS $version in $home" >&2
  micromamba create --yes --quiet --prefix "$home" --override-channels --channel conda-forge "seaweedfs=$version" >&2
fi

work=$(mktemp -d)
server=
stop() {
  # Its data is about to go, so there is nothing to shut down gently.
  if [[ -n $server ]]; then
    { kill -KILL "$server" && wait "$server"; } 2>/dev/null || true
    # No flag moves these.
    rm -f /tmp/seaweedfs-{s3,master,volume,filer}-grpc-$((tens + 1000))[0-3].sock
  fi
  rm -rf "$work"
}
trap stop EXIT

# Its four services take the ports from this one on, and those 10000 above them.
while
  tens=$((2000 + RANDOM % 200))
  ss -Hltn | grep -E ":($tens|$((tens + 1000)))[0-9] " >/dev/null
do :; done
port=${tens}0

secret() { od -An -N16 -tx1 /dev/urandom | tr -d ' \n'; }
AWS_ACCESS_KEY_ID=$(secret)
AWS_SECRET_ACCESS_KEY=$(secret)
export AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_REGION=us-east-1 S3_ENDPOINT=http://127.0.0.1:$port
unset AWS_SESSION_TOKEN

# Without these flags it would listen on other addresses, and report to its makers. In a session of
# its own it outlives a Ctrl-C, so that the command can still delete its objects.
(cd "$work" && exec setsid "$home/bin/weed" -logdir="$work" server -dir="$work" \
  -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false \
  -s3 -s3.port="$port" -s3.port.iceberg=0 -s3.localSocket="$work/s3.socket" \
  -master.port=$((port + 1)) -master.volumeSizeLimitMB=64 \
  -volume.port=$((port + 2)) -volume.max=0 -volume.preStopSeconds=0 \
  -filer.port=$((port + 3)) -filer.localSocket="$work/filer.socket") >"$work/log" 2>&1 &
server=$!

addresses() { ss -Hltnp | awk -v owner="pid=$server," 'index($0, owner) {print $4}'; }
s3() {
  curl --silent --fail --noproxy '*' --max-time 20 --output /dev/null --aws-sigv4 aws:amz:us-east-1:s3 \
    --user "$AWS_ACCESS_KEY_ID:$AWS_SECRET_ACCESS_KEY" --header 'x-amz-content-sha256: UNSIGNED-PAYLOAD' \
    --request "$1" "$S3_ENDPOINT/$2" "${@:3}"
}
# await COMMAND...
await() {
  until "$@"; do
    if ((SECONDS > deadline)) || ! kill -0 "$server" 2>/dev/null; then
      tail -n 20 "$work/log" >&2
      fail "SeaweedFS did not start"
    fi
    sleep 0.5
  done
}
listens() { [[ $'\n'$(addresses)$'\n' == *$'\n'"127.0.0.1:$port"$'\n'* ]]; }
deadline=$((SECONDS + 120))
await listens
others=$(addresses | grep -v '^127\.0\.0\.1:' || true)
[[ -z $others ]] || fail "SeaweedFS listens on $others, not on loopback alone"
await s3 PUT kvbench
# It answers before it can store anything.
await s3 PUT kvbench/ready --data-binary ready
s3 DELETE kvbench/ready

echo "kvbench: S3_ENDPOINT=$S3_ENDPOINT has the bucket kvbench" >&2
"${@:-${SHELL:-bash}}"
