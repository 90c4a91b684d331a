package dev.kvbench.internal.cli;

import dev.kvbench.internal.jmh.JmhMain;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Runs the JMH benchmarks from the jar. */
@Command(
    name = "jmh",
    description =
        "Run the scenarios as JMH benchmarks, with JMH's own options (-h lists them), such as -p engine=rocksdb -p scenario=read -t 4.")
final class JmhCommand implements Callable<Integer> {
  @Parameters(paramLabel = "JMH-OPTION", description = "Passed on as they are.")
  List<String> arguments = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    return JmhMain.run(
        List.of(),
        arguments.stream().map(each -> each.equals("--help") ? "-h" : each).toArray(String[]::new));
  }
}
