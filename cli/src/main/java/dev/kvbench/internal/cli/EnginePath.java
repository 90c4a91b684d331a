package dev.kvbench.internal.cli;

import dev.kvbench.api.internal.Names;
import dev.kvbench.api.spi.Engine;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import picocli.CommandLine.Option;

/** The flag that adds Java engines. Child processes get them from the thread's class loader. */
final class EnginePath {
  static final String FLAG = "--engine-path";

  private static final String SERVICES = "META-INF/services/" + Engine.class.getName();

  @Option(
      names = FLAG,
      arity = "1..*",
      paramLabel = "JARS",
      hideParamSyntax = true,
      description =
          "More Java engines, with their libraries: jars, folders of jars or folders of classes, separated by : or a comma.")
  List<String> texts = new ArrayList<>();

  /** Returns the class path's entries that the flag's values name. */
  static List<Path> entries(List<String> texts) throws IOException {
    Set<Path> entries = new LinkedHashSet<>();
    for (String text : texts) {
      for (String part :
          Files.exists(Path.of(text)) ? new String[] {text} : text.split("[:,]", -1)) {
        if (!part.isBlank()) {
          // The shell leaves a ~ alone after = or a separator.
          String home = System.getProperty("user.home");
          entries.addAll(
              expand(Path.of(part.startsWith("~/") ? home + part.substring(1) : part.strip())));
        }
      }
    }
    return List.copyOf(entries);
  }

  /**
   * Returns a loader of this thread's engines and those of the entries, if all of them can be made.
   *
   * @param engineNeeded whether entries without any engine are a mistake
   */
  static URLClassLoader load(List<Path> entries, boolean engineNeeded) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path entry : entries) {
      urls.add(entry.toUri().toURL());
    }
    URLClassLoader loader =
        new URLClassLoader(
            urls.toArray(URL[]::new), Thread.currentThread().getContextClassLoader());
    try {
      if (engineNeeded && loader.findResource(SERVICES) == null) {
        throw refusal("found no engine in " + entries + "; name its class in the file " + SERVICES);
      }
      checkNames(loader);
      return loader;
    } catch (IllegalArgumentException e) {
      loader.close();
      throw e;
    }
  }

  private static void checkNames(URLClassLoader loader) throws IOException {
    Map<String, String> classes = new HashMap<>();
    try {
      for (Engine engine : ServiceLoader.load(Engine.class, loader)) {
        String type = engine.getClass().getName();
        String name = String.valueOf(engine.name());
        if (!name.equals(Names.normalise(name)) || !name.matches("[^\\s.,=]+")) {
          throw refusal(
              "%s is named %s; use lower-case letters, digits and hyphens"
                  .formatted(type, Names.quote(name)));
        }
        String other = classes.put(name, type);
        if (other != null) {
          throw refusal("%s and %s are both named '%s'; rename one".formatted(other, type, name));
        }
        List<URL> copies =
            Collections.list(loader.findResources(type.replace('.', '/') + ".class"));
        if (copies.size() > 1) {
          throw refusal(
              "the engine '%s' is there twice, and only one can be loaded: %s"
                  .formatted(name, copies));
        }
      }
    } catch (ServiceConfigurationError | LinkageError e) {
      throw refusal(
          "cannot load an engine: " + e + (e.getCause() == null ? "" : ": " + e.getCause()));
    }
  }

  private static List<Path> expand(Path path) throws IOException {
    Path absolute = path.toAbsolutePath();
    String name = String.valueOf(absolute.getFileName());
    List<Path> found = new ArrayList<>();
    if (Files.isDirectory(path)) {
      found.add(path);
      found.addAll(jars(path, "*"));
    } else if (Files.exists(path)) {
      found.add(path);
    } else if (name.contains("*") && Files.isDirectory(absolute.resolveSibling("."))) {
      found.addAll(jars(absolute.resolveSibling("."), name));
    }
    if (found.isEmpty()) {
      throw refusal("there is no " + path);
    }
    List<Path> checked = new ArrayList<>();
    for (Path entry : found) {
      checked.add(check(entry));
    }
    return checked;
  }

  private static Set<Path> jars(Path folder, String glob) throws IOException {
    Set<Path> jars = new TreeSet<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
      files.forEach(jars::add);
    }
    jars.removeIf(file -> !file.toString().matches("(?is).*\\.jar"));
    return jars;
  }

  private static Path check(Path entry) throws IOException {
    Path real = entry.toRealPath();
    if (real.toString().contains(File.pathSeparator)) {
      throw refusal("a class path cannot hold " + real + ", which has a " + File.pathSeparator);
    }
    if (!Files.isDirectory(real)) {
      try {
        new ZipFile(real.toFile()).close();
      } catch (ZipException e) {
        throw refusal(entry + " is not a jar: " + e.getMessage());
      }
    }
    return real;
  }

  private static IllegalArgumentException refusal(String reason) {
    return new IllegalArgumentException(FLAG + ": " + reason);
  }
}
