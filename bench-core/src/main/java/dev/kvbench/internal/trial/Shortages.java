package dev.kvbench.internal.trial;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import oshi.util.FileUtil;
import oshi.util.FormatUtil;

/** Names a lack of room behind a failure, which engines often report as something else. */
final class Shortages {
  private static final long FULL_BELOW_BYTES = 1 << 20;
  private static final Pattern FULL =
      Pattern.compile("no space|out of space|quota exceeded", Pattern.CASE_INSENSITIVE);
  private static final Pattern FILE_LIMIT = Pattern.compile("Max file size +(\\d+) .*");

  private Shortages() {}

  /** Returns a failure's reason with any shortage in these folders, before they are cleared. */
  static String explain(String reason, List<Path> folders) throws IOException {
    boolean full = FULL.matcher(reason).find();
    for (Path folder : folders) {
      full |= Files.getFileStore(folder).getUsableSpace() < FULL_BELOW_BYTES;
    }
    return (full ? "the disk is full: " : "")
        + reason
        + FileUtil.readFile("/proc/self/limits", false).stream()
            .map(FILE_LIMIT::matcher)
            .filter(Matcher::matches)
            .map(limit -> FormatUtil.formatBytes(Long.parseLong(limit.group(1))))
            .map(size -> "; no file may exceed " + size + " here (ulimit -f)")
            .findFirst()
            .orElse("");
  }
}
