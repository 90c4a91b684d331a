# shellcheck shell=bash
source ../common/rust_plugin.sh
