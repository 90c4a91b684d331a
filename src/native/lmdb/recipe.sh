# shellcheck shell=bash disable=SC2154
# Makes the optional glue for lmdbjava's LMDB, which is plain C. Read by ../build.sh.

prepare() {
  need_cc
}

build() {
  shared_library "$libraries/libkvbench_lmdb.so" -I ../common ./*.c -ldl
}
