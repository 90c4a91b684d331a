# Sourced by ./kvbench: tells whether a command line needs an engine that is slow to compile.

# Each has a Maven profile of its name.
LATE_ENGINES=(sled slatedb)

# Prints the parts of a command line, and of the files that it names, that may name an engine.
engine_mentions() {
  local argument flag= chosen= suite= out= resume=
  for argument in "$@"; do
    case $argument in
      --resume | --resume=true) resume=yes && continue ;;
      --*=*) flag=${argument%%=*} argument=${argument#*=} ;;
      -[ep]?*) flag=${argument:0:2} argument=${argument:2} ;;
      -*) flag=$argument && continue ;;
    esac
    case $flag in
      -e | --engine | --check) chosen=yes && echo "$argument" ;;
      -p) [[ $argument != engine=* ]] || echo "$argument" ;; # JMH's
      --suite) suite=$argument ;;
      --out) out=$argument ;;
    esac
    flag=
  done
  if [[ -f $suite ]]; then
    tr -d '\0' <"$suite" | sed -E 's/#.*//; /^ *(description|source):/d'
  elif [[ -z $chosen ]]; then
    grep -hs '^engines:' "$root/bench-work/src/main/resources/dev/kvbench/internal/suite/${suite,,}.yaml"
  fi
  [[ -z $resume ]] || grep -shoE '"engine" ?: ?"[^"]*"' "$out/results.json"
}

# Prints those of the late engines that a command line needs, one to a line.
wanted_engines() {
  local engine mentions
  mentions=$(engine_mentions "$@" 2>/dev/null || true)
  for engine in "${LATE_ENGINES[@]}"; do
    # A name before an equals sign is a label.
    if grep -aqiE "(^|[^[:alnum:]_./-])$engine(\$|[^[:alnum:]_./=-])" <<<"$mentions"; then
      echo "$engine"
    fi
  done
}
