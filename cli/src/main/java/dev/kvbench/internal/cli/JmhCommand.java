package dev.kvbench.internal.cli;

import dev.kvbench.internal.jmh.JmhMain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the JMH benchmarks from the jar. */
@Command(
    name = "jmh",
    description =
        "Run the scenarios as JMH benchmarks, with JMH's own options (-h lists them), such as -p engine=rocksdb -p scenario=read -t 4.")
final class JmhCommand implements Callable<Integer> {
  @Option(
      names = EnginePath.FLAG,
      paramLabel = "JARS",
      description = "More engines or benchmarks: jars or folders. Give it before JMH's options.")
  List<String> enginePath = new ArrayList<>();

  @Parameters(paramLabel = "JMH-OPTION", description = "Passed on as they are.")
  List<String> arguments = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    if (arguments.stream().anyMatch(each -> each.startsWith(EnginePath.FLAG))) {
      throw new IllegalArgumentException("put " + EnginePath.FLAG + " before JMH's options");
    }
    List<Path> more = EnginePath.entries(enginePath);
    EnginePath.load(more, false).close();
    LeftOut.require(JmhMain.engines(arguments));
    return JmhMain.run(
        more,
        arguments.stream().map(each -> each.equals("--help") ? "-h" : each).toArray(String[]::new));
  }
}
