# shellcheck shell=bash disable=SC2154
# The recipe of an engine that is a Rust plugin. Read by its recipe.sh.

# Prints each crate that is linked in, with its licence and the texts that it ships.
notices() {
  local crate version licence folder file
  cargo tree --locked --edges normal,no-proc-macro --prefix none --format '{p} {l}' |
    sed '/^kvbench-/d; s/ (\*)$//' | sort -u | while read -r crate version licence; do
    printf '\n======== %s %s: %s ========\n' "$crate" "${version#v}" "$licence"
    for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$crate-${version#v}"; do
      [[ -d $folder ]] || continue
      find "$folder" -maxdepth 2 -type f \
        \( -iname 'licen[cs]e*' -o -iname 'notice*' -o -iname 'copyright*' \) |
        sort | while IFS= read -r file; do
        printf '\n---- %s ----\n' "${file#"$folder"/}"
        cat "$file"
      done
      break
    done
  done
}

build() {
  [[ -f $CARGO_TARGET_DIR/release/libkvbench_$name.so ]] ||
    echo "kvbench: compiling $name, which can take minutes and happens once" >&2
  cargo build --locked --release
  cp "$CARGO_TARGET_DIR/release/libkvbench_$name.so" "$libraries"
  mkdir -p "$resources/META-INF/licenses/$name"
  notices >"$resources/META-INF/licenses/$name/CRATES.txt"
}

# `cargo clippy` would check all dependencies afresh. This lints against those that were built, and
# makes an unoptimised rlib so as to be quick and leave the shared library alone.
lint() {
  RUSTC_WORKSPACE_WRAPPER=clippy-driver cargo rustc --locked --release --lib --crate-type rlib \
    -- -C opt-level=0 -D warnings
}
