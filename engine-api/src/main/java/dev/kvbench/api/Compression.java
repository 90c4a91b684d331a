package dev.kvbench.api;

/** How an engine compresses its files. */
public enum Compression {
  /** Not at all. */
  NONE,
  /** With LZ4. */
  LZ4,
  /** With Zstandard. */
  ZSTD,
  /** With Snappy. */
  SNAPPY
}
