package dev.kvbench.internal.report.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what a user names as results. */
public final class Sources {
  /** Enough of a file to see whether it starts as JSON does. */
  private static final int OPENING_BYTES = 256;

  private Sources() {}

  /**
   * Reads a run's folder, a results.json or a CSV of benchtool's.
   *
   * @throws IllegalArgumentException if it is missing, too large, damaged or none of these
   */
  public static Results read(Path path) throws IOException {
    Path file = fileOf(path);
    if (!Files.exists(file)) {
      throw new IllegalArgumentException(file + " does not exist");
    }
    byte[] content = ResultsFile.content(file);
    Results results =
        isJson(file, content) ? ResultsFile.read(file, content) : Benchtool.read(file, content);
    if (results.trials().isEmpty()) {
      throw new IllegalArgumentException(file + " holds no trials");
    }
    return results;
  }

  /** Reads several sources as one run, against {@code baseline} or else the last source's own. */
  public static Results read(List<Path> paths, @Nullable String baseline) throws IOException {
    Map<String, Results> byName = new LinkedHashMap<>();
    for (Path path : paths) {
      String name = name(path);
      byName.put(byName.containsKey(name) ? name + "-" + (byName.size() + 1) : name, read(path));
    }
    Results results =
        byName.size() == 1 ? byName.values().iterator().next() : Combination.of(byName);
    return baseline == null ? results : against(results, baseline);
  }

  /** Returns the results file of a run's folder, and any other path as it is. */
  public static Path fileOf(Path path) {
    return Files.isDirectory(path) ? path.resolve(ResultsFile.NAME) : path;
  }

  private static Results against(Results results, String baseline) {
    List<String> contenders = Run.of(results).contenders();
    if (!contenders.contains(baseline)) {
      throw Names.unknown("baseline", baseline, contenders);
    }
    return results.as(results.run().against(baseline));
  }

  /** Every run's file has the same name, so its folder names it. */
  private static String name(Path path) {
    Path whole = path.toAbsolutePath().normalize();
    Path named = whole.endsWith(ResultsFile.NAME) ? requireNonNull(whole.getParent()) : whole;
    return String.valueOf(named.getFileName()).replaceFirst("(?i)\\.(json|csv)$", "");
  }

  private static boolean isJson(Path file, byte[] content) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".json")
        || new String(content, 0, Math.min(content.length, OPENING_BYTES), UTF_8)
            .matches("(?s)\\uFEFF?\\s*\\{.*");
  }
}
