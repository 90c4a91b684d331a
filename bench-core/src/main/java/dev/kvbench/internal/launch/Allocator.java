package dev.kvbench.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.process.JvmCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * A malloc for a child process to preload.
 *
 * @param library a library's name for the dynamic loader, or a path; empty for the C library's own
 * @param debianPackage where to get it; empty for a path
 */
public record Allocator(String library, String debianPackage) implements Surrounding {
  private static final Map<String, Allocator> KNOWN =
      new TreeMap<>(
          Map.of(
              "system", new Allocator("", ""),
              "jemalloc", new Allocator("libjemalloc.so.2", "libjemalloc2"),
              "mimalloc", new Allocator("libmimalloc.so.2", "libmimalloc2.0"),
              "tcmalloc", new Allocator("libtcmalloc_minimal.so.4", "libtcmalloc-minimal4")));

  /** Reads a known name or a path. */
  public static Allocator parse(String text) {
    Allocator known = KNOWN.get(Names.normalise(text));
    if (known != null) {
      return known;
    }
    if (!text.contains("/") && !text.contains(".so")) {
      throw Names.unknown("allocator", text, KNOWN.keySet());
    }
    try {
      Path file = Path.of(text).toRealPath();
      if (file.toString().contains(":") || file.getFileName().toString().contains(" ")) {
        throw new IllegalArgumentException(
            "the loader cannot preload "
                + file
                + ": it has a colon in its path or a space in its name");
      }
      return new Allocator(file.toString(), "");
    } catch (IOException e) {
      throw new IllegalArgumentException("there is no allocator library " + text, e);
    }
  }

  /** It takes the place of whatever this process has preloaded. */
  @Override
  public void prepare(JvmCommand command) {
    command.environment().remove("LD_PRELOAD");
    command.preload(Path.of(library));
  }

  /** Confirms that the process has loaded the library, which the loader does not insist on. */
  @Override
  public void ready(long pid) throws IOException {
    if (!library.isEmpty() && mappings(pid).isEmpty()) {
      throw new IllegalArgumentException(
          "the allocator "
              + library
              + " could not be preloaded"
              + (debianPackage.isEmpty()
                  ? ""
                  : "; install it (Debian: apt install " + debianPackage + ")"));
    }
  }

  /** Confirms that a process's malloc, which is at this address, is the library's. */
  public void confirmInUse(long pid, long malloc) throws IOException {
    ready(pid);
    Predicate<String[]> holdsMalloc =
        range ->
            Long.parseUnsignedLong(range[0], 16) <= malloc
                && malloc < Long.parseUnsignedLong(range[1], 16);
    if (!library.isEmpty()
        && mappings(pid).stream().map(line -> line.split("[- ]", 3)).noneMatch(holdsMalloc)) {
      throw new IllegalArgumentException(
          library + " was preloaded but is no allocator: it does not provide malloc");
    }
  }

  private List<String> mappings(long pid) throws IOException {
    String name = "/" + Path.of(library).getFileName();
    return new String(Files.readAllBytes(Path.of("/proc/" + pid + "/maps")), UTF_8)
        .lines()
        .filter(line -> line.contains(name))
        .toList();
  }
}
