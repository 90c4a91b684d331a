package dev.kvbench.internal.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.process.ChildProcess;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.JvmCommand;
import dev.kvbench.internal.process.Link;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserOptionsTest {
  private record NameCollector() implements Job<String> {
    @Override
    public String run(Link link) {
      return ManagementFactory.getGarbageCollectorMXBeans().get(0).getName();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "JAVA_TOOL_OPTIONS, -Da=b, Copy",
    "JAVA_TOOL_OPTIONS, -XX:+UseG1GC, G1",
    "JDK_JAVA_OPTIONS, -Da=b \"-XX:+UseParallelGC\", PS",
    "_JAVA_OPTIONS, -Xms80m -XX:+UseG1GC, G1"
  })
  void aChildStartsWithTheUsersCollectorOrTheSerialOne(
      String variable, String value, String collector) {
    JvmCommand command = new JvmCommand();
    command
        .environment()
        .keySet()
        .removeIf(name -> name.contains("JAVA_") && name.endsWith("OPTIONS"));
    command.environment().put(variable, value);
    command
        .options()
        .addAll(List.of("-XX:+UseSerialGC", "-Xms32m", "-Xmx64m", "-XX:TieredStopAtLevel=1"));
    new UserOptions(command.environment(), null).prepare(command);
    try (ChildProcess child = ChildProcess.start(command)) {
      assertThat(
              child.call(
                  new NameCollector(),
                  String.class,
                  Duration.ofMinutes(2),
                  new ChildProcess.Listener() {}))
          .startsWith(collector);
    }
  }

  @Test
  void theExtraOptionMayChooseTheCollector() {
    JvmCommand command = new JvmCommand();
    command.options().add("-XX:+UseSerialGC");
    new UserOptions(Map.of(), "-XX:+UseZGC").prepare(command);
    assertThat(command.options()).endsWith("-XX:+UseZGC").doesNotContain("-XX:+UseSerialGC");
  }

  @Test
  void whatAppliedAndWhatDidNotIsSaidWithoutSecrets() {
    String value = "-XX:+UseG1GC -Xmx1g -Dproxy.password=secret -javaagent:apm.jar=token=secret";
    assertThat(new UserOptions(Map.of("JAVA_TOOL_OPTIONS", value), null).collect())
        .satisfiesExactly(
            applied -> assertThat(applied).contains("JVM -XX:+UseG1GC -javaagent:apm.jar, "),
            overridden -> assertThat(overridden).startsWith("JAVA_TOOL_OPTIONS has -Xmx1g, but"));
    assertThat(new UserOptions(Map.of(), null).collect()).isEmpty();
  }
}
