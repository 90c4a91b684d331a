package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.ResultsFile;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** One call of the command line, made in this JVM. */
record Ran(int exitCode, String out, String err, Path folder) {
  /** Runs a command as it is; its words are split at spaces, and {@code more} are not. */
  static Ran command(Path folder, String words, Object... more) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] args =
        Stream.concat(
                Arrays.stream(words.split(" ", -1)), Arrays.stream(more).map(Object::toString))
            .toArray(String[]::new);
    int exitCode = Main.execute(new PrintWriter(out), new PrintWriter(err), args);
    return new Ran(exitCode, out.toString(), err.toString(), folder);
  }

  /** Runs trials once each, with the stores in {@code folder}/db and the results in its out. */
  static Ran trials(Path folder, String words, Object... more) {
    Stream<Object> places = Stream.of("-d", folder.resolve("db"), "--out", folder.resolve("out"));
    return command(
        folder, "--repeats 1 " + words, Stream.concat(Arrays.stream(more), places).toArray());
  }

  Results results() throws IOException {
    return ResultsFile.read(folder.resolve("out").resolve(ResultsFile.NAME));
  }

  /** Returns the trials of a run that must have been clean. */
  List<Trial> cleanTrials() throws IOException {
    assertThat(exitCode).as(err).isZero();
    assertThat(results().trials()).isNotEmpty().allMatch(trial -> trial.status() == Status.OK);
    return results().trials();
  }
}
