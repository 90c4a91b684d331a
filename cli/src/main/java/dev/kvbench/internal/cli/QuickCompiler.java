package dev.kvbench.internal.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.JMRuntimeException;
import javax.management.ObjectName;

/**
 * Keeps this JVM to its quick compiler, as {@code -XX:TieredStopAtLevel=1} would if a jar could ask
 * for it. A large report runs much code for a few seconds each, and on a small machine the
 * optimising compiler takes more time from it than it ever gives back.
 */
final class QuickCompiler {
  private static final String DIRECTIVE = "[{match: \"*.*\", c2: {Exclude: true}}]";

  private QuickCompiler() {}

  static void use() {
    try {
      Path file = Files.createTempFile("kvbench-", ".json");
      try {
        Files.writeString(file, DIRECTIVE);
        ManagementFactory.getPlatformMBeanServer()
            .invoke(
                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                "compilerDirectivesAdd",
                new Object[] {new String[] {file.toString()}},
                new String[] {String[].class.getName()});
      } finally {
        Files.delete(file);
      }
    } catch (IOException | JMException | JMRuntimeException e) {
      // Another JVM, or no temporary folder: the report only takes longer.
    }
  }
}
