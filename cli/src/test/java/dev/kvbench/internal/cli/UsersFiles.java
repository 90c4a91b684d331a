package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;

/**
 * The folder in which a reader tries a page's commands. A file that an earlier command made is used
 * as it is. One that the reader would bring gets a stand-in.
 */
record UsersFiles(Path folder) {
  private static final int ROWS = 2000;

  /** A row a second, so that it has the slices that a page may ask for. */
  private static final String TRACE =
      "time,op,key\n" + lines(i -> i + (i % 2 == 0 ? ",put,k" : ",get,k") + i / 2 % 100);

  private static final String VALUES = lines(i -> "{\"id\": " + i + "}");
  private static final String SUITE = "scenarios: [{workload: mixed}]\n";

  /** The reader's application. It takes its store's folder. */
  static final class App {
    private App() {}

    public static void main(String[] args) throws RocksDBException {
      try (RocksDB db = RocksDB.open(args[0])) {
        for (int i = 0; i < ROWS; i++) {
          db.put(("key" + i).getBytes(UTF_8), ("value" + i).getBytes(UTF_8));
          db.get(("key" + i / 2).getBytes(UTF_8));
        }
      }
    }
  }

  /** Returns a command line with all its paths in this folder. */
  Invocation place(Invocation written) {
    Invocation placed = written;
    for (String flag : written.flags().keySet()) {
      placed =
          placed.withAll(
              flag, written.values(flag).stream().map(value -> place(flag, value)).toList());
    }
    List<String> arguments = written.arguments();
    return placed.withArguments(
        switch (written.command()) {
          case "trace", "fit" -> arguments.stream().map(name -> input(name, TRACE)).toList();
          case "report", "compare", "merge" -> arguments.stream().map(this::path).toList();
          case "record" -> arguments.isEmpty() ? arguments : application();
          default -> arguments;
        });
  }

  private String place(String flag, String value) {
    return switch (flag) {
      case "--trace" -> input(value, TRACE);
      case "--values-from" -> input(value, VALUES);
      case "--suite" -> value.matches(".*[./].*") ? input(value, SUITE) : value;
      case "--out", "--results", "--options", "--report", "--csv", "--write-agent" -> path(value);
      default -> value;
    };
  }

  private List<String> application() {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-cp",
        System.getProperty("java.class.path"),
        App.class.getName(),
        path("app-store"));
  }

  private String input(String name, String standIn) {
    Path ours = Installation.CHECKOUT.resolve(name).normalize();
    if (ours.startsWith(Installation.CHECKOUT) && Files.isRegularFile(ours)) {
      return ours.toString();
    }
    Path file = Path.of(path(name));
    try {
      return (Files.exists(file) ? file : Files.writeString(file, standIn)).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String path(String name) {
    return folder.resolve(name.replace('/', '_')).toString();
  }

  private static String lines(IntFunction<String> line) {
    return IntStream.range(0, ROWS).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }
}
