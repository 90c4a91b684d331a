# shellcheck shell=bash
# This crate goes into no jar by itself, so its tests run with its lints. Read by ../build.sh.

lint() {
  cargo clippy --locked --all-targets -- -D warnings
  cargo test --locked --quiet --test boundary --test errors
}
