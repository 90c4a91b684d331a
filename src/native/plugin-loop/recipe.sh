# shellcheck shell=bash disable=SC2154
# Makes the loop against which `kvbench calibrate` measures a plugin. Read by ../build.sh.

prepare() {
  need_cc
}

build() {
  shared_library "$libraries/libkvbench_plugin_loop.so" -I ../common -I ../plugin/include loop.c
}
