package dev.kvbench.internal.cli;

import dev.kvbench.api.KvException;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.process.JobFailure;
import dev.kvbench.internal.process.Stopped;
import dev.kvbench.internal.report.model.Formats;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.OptionalInt;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns an exception into one line that names the cause, and an exit code. */
final class Errors {
  private static final String ENCODING_HINT =
      " (a path with letters outside ASCII needs a UTF-8 locale, such as LC_ALL=C.UTF-8)";

  private Errors() {}

  static int ofArguments(ParameterException error, PrintWriter err) {
    String message = String.valueOf(error.getMessage());
    if (error instanceof UnmatchedArgumentException unmatched
        && !unmatched.getUnmatched().isEmpty()) {
      message = unknown(unmatched.getUnmatched().get(0), error.getCommandLine());
    } else if (message.contains(InvalidPathException.class.getName())) {
      message =
          "cannot use the path " + Names.quote(String.valueOf(error.getValue())) + ENCODING_HINT;
    }
    return print(err, message, ExitCode.BAD_INPUT);
  }

  static int ofExecution(Exception error, String[] arguments, PrintWriter err) throws Exception {
    OptionalInt again = LeftOut.addAndRunAgain(error, List.of(arguments));
    if (again.isPresent()) {
      return again.getAsInt();
    }
    if (error instanceof IllegalArgumentException) {
      return print(
          err,
          LeftOut.explain(String.valueOf(error.getMessage()))
              + (error instanceof InvalidPathException ? ENCODING_HINT : ""),
          ExitCode.BAD_INPUT);
    }
    if (error instanceof IOException || error instanceof UncheckedIOException) {
      return print(err, error.toString(), ExitCode.FAILURE);
    }
    if (error instanceof KvException || error instanceof JobFailure || error instanceof Stopped) {
      return print(err, String.valueOf(error.getMessage()), ExitCode.FAILURE);
    }
    throw error;
  }

  static int ofMemory(PrintWriter err) {
    return print(
        err,
        "this needs more than the "
            + Formats.bytes((double) Runtime.getRuntime().maxMemory())
            + " of memory that Java allows; give it more, as in java -Xmx8g -jar kvbench.jar",
        ExitCode.FAILURE);
  }

  private static String unknown(String argument, CommandLine command) {
    String name = argument.split("=", 2)[0];
    if (!name.startsWith("-")) {
      if (name.matches("(?i)[nmu]?s|[mh]|[kmgt](i?b)?|%")) {
        return "unexpected argument " + Names.quote(argument) + "; put no space before a unit";
      }
      return command.getSubcommands().isEmpty()
          ? "unexpected argument " + Names.quote(argument)
          : String.valueOf(
              Names.unknown("command", argument, command.getSubcommands().keySet()).getMessage());
    }
    return BenchtoolOptions.adviceOn(name)
        .orElseGet(
            () ->
                Names.unknown("flag", name, command.getCommandSpec().optionsMap().keySet())
                    .getMessage());
  }

  private static int print(PrintWriter err, String message, int code) {
    err.println("kvbench: " + Names.oneLine(message));
    return code;
  }
}
