# shellcheck shell=bash disable=SC2154
# Makes the optional glue for rocksdbjni, which is plain C. Read by ../build.sh.

prepare() {
  need_cc
}

build() {
  local jdk=${JAVA_HOME:-$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")}
  [[ -f $jdk/include/jni.h ]] ||
    fail "building $name needs a JDK, and $jdk has no include/jni.h. Install one with: sudo apt install default-jdk-headless"
  shared_library "$libraries/libkvbench_rocksdb.so" -I "$jdk/include" -I "$jdk/include/linux" \
    -I ../common ./*.c -ldl
}
