# shellcheck shell=bash disable=SC2154
# Makes libtidesdb.so, which is TidesDB with its codecs and nothing of ours, and the glue library,
# which is apart so that it also serves a TidesDB built elsewhere. Read by ../build.sh.

# Prints the folder into which cargo unpacked a crate.
source_of() {
  grep -o "\"manifest_path\":\"[^\"]*/$1-[0-9][^\"/]*/Cargo.toml" <<<"$metadata" |
    sed 's/^"manifest_path":"//; s|/Cargo.toml$||'
}

# Prints the static archive that a crate's build script made.
archive_of() {
  find "$(grep -o "\"out_dir\":\"[^\"]*/$1-[0-9a-f]*/out" <<<"$messages" | cut -d'"' -f4)" \
    -name "$2" -print -quit
}

prepare() {
  need_cc
  need_cmake
  need_cargo
  metadata=$(cargo metadata --locked --format-version 1)
  tidesdb=$(source_of tidesdb)/tidesdb
  lz4=$(source_of lz4-sys)/liblz4
  zstd=$(source_of zstd-sys)/zstd
  # The same library on every machine, whatever is installed on it.
  export CPATH=$lz4/lib:$zstd/lib TIDESDB_NO_PKG_CONFIG=1 LIBLZ4_NO_PKG_CONFIG=1 LIBZSTD_NO_PKG_CONFIG=1
  unset ZSTD_SYS_USE_PKG_CONFIG
}

build() {
  messages=$(cargo build --locked --release --message-format json-render-diagnostics)
  shared_library "$libraries/libtidesdb.so" -Wl,--version-script=exports.map -Wl,-Bsymbolic \
    -Wl,--whole-archive "$(archive_of tidesdb libtidesdb.a)" -Wl,--no-whole-archive \
    "$(archive_of lz4-sys liblz4.a)" "$(archive_of zstd-sys libzstd.a)" -Wl,--gc-sections -pthread -lm -ldl
  # TidesDB logs into the glue, which must therefore outlive the class loader that loaded it.
  shared_library "$libraries/libkvbench_tidesdb.so" -D_GNU_SOURCE -I "$tidesdb/include" -I ../common glue/*.c \
    -Wl,-z,nodelete -pthread -ldl
  sed -n 's/^[[:space:]]*VERSION \([0-9.]*\)$/\1/p' "$tidesdb/CMakeLists.txt" \
    >"$resources/META-INF/native/tidesdb.version"

  local notices=$resources/META-INF/licenses/tidesdb
  mkdir -p "$notices"
  cp "$tidesdb/LICENSE" "$notices/LICENSE-tidesdb.txt"
  cp "$lz4/lib/LICENSE" "$notices/LICENSE-lz4.txt"
  cp "$zstd/LICENSE" "$notices/LICENSE-zstd.txt"
  sed '/\*\//q' "$tidesdb/external/xxhash.h" >"$notices/LICENSE-xxhash.txt"
}

# compile_lost_writes ARGUMENT...
compile_lost_writes() {
  "${CC:-cc}" -std=gnu11 -O2 -Wall -Wextra -Werror -pthread -I "$(source_of tidesdb)/tidesdb/include" \
    lost-writes/lost_writes.c "$@"
}

lint() {
  cargo clippy --locked --release --all-targets -- -D warnings
  compile_lost_writes -c -o /dev/null
}
