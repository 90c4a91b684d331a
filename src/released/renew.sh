#!/usr/bin/env bash
# Makes api.jar, fixtures.zip and flags.txt, which stand for the last release in the tests.
#
#   renew.sh CHECKOUT [JAR]   CHECKOUT is a clone of the release after `mvn verify`
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
release=$(realpath "${1:?usage: renew.sh CHECKOUT [JAR]}")
jar=$(realpath "${2:-$release/cli/target/kvbench.jar}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{api,fixtures/{plugin,suites,engine/META-INF/services}}

cd "$work/api"
jar -xf "$jar" dev/kvbench/api/

cd "$work/fixtures"
cp "$release"/src/native/plugin/{include/kvbench_plugin.h,example/sorted_log.c} plugin
javac --release 17 -proc:none -cp ../api -d engine "$here/MapEngine.java"
echo released.MapEngine >engine/META-INF/services/dev.kvbench.api.spi.Engine
for suite in $(java -jar "$jar" suites | cut -d ' ' -f 1); do
  java -jar "$jar" suites "$suite" >"suites/$suite.yaml"
done

engines=tidesdb,rocksdb,lmdb,mvstore,sled,slatedb
java -cp "$jar" "$here/WriteStores.java" stores ${engines//,/ }
rm stores/rocksdb/LOG*

java -jar "$jar" -e $engines -w mixed,compact -o 2000 -t 2 -b 50 --repeats 2 --out ../run >/dev/null
sed "s|$work|.|g; s|\"$(uname -n)\"|\"host\"|g" ../run/results.json >results.json

if grep -rlF -e "$work" -e "$release" -e "$jar" -e "$HOME" .; then
  echo "kvbench: these files hold a path of this machine" >&2
  exit 1
fi
for command in run engines suites report compare merge calibrate crash-test; do
  printf '%s ' "$command"
  java -jar "$jar" help "$command" | grep -oP '^ {2,6}\K--?\w[-\w]*(, -[-\w]+)*' | tr -d , | paste -sd ' '
done >"$here/flags.txt"
jar -cMf "$here/fixtures.zip" .
jar -cMf "$here/api.jar" -C ../api .
