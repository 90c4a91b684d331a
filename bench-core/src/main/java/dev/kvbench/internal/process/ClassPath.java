package dev.kvbench.internal.process;

import java.io.File;
import java.lang.module.ResolvedModule;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where this process's classes come from. Under a build tool that is not just its class path. */
public final class ClassPath {
  private ClassPath() {}

  /** Returns a class path on which another JVM finds what this thread does. */
  public static List<String> here() {
    return Stream.of(
            modules(),
            of(ClassPath.class.getClassLoader()),
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator)),
            of(Thread.currentThread().getContextClassLoader()))
        .flatMap(Function.identity())
        .filter(entry -> !entry.isEmpty())
        .distinct()
        .toList();
  }

  private static Stream<String> modules() {
    return ModuleLayer.boot().configuration().modules().stream()
        .map(ResolvedModule::reference)
        .flatMap(module -> module.location().stream())
        .filter(location -> location.getScheme().equals("file"))
        .map(location -> Path.of(location).toString());
  }

  private static Stream<String> of(@Nullable ClassLoader loader) {
    if (!(loader instanceof URLClassLoader listed)) {
      return Stream.empty();
    }
    return Stream.concat(
        of(loader.getParent()),
        Arrays.stream(listed.getURLs())
            .filter(url -> url.getProtocol().equals("file"))
            .map(url -> Path.of(URI.create(url.toString())).toString()));
  }
}
