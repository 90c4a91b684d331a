package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.internal.driver.Driver;
import dev.kvbench.internal.process.Logging;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URLClassLoader;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The entry point of kvbench.jar. */
public final class Main {
  static final String VERSION = Driver.VERSION;

  private Main() {}

  /** Runs a command and exits with its code. */
  public static void main(String[] args) {
    Terminal.guard();
    System.exit(
        execute(
            new PrintWriter(System.out, true, UTF_8),
            new PrintWriter(System.err, true, UTF_8),
            args));
  }

  static int execute(PrintWriter out, PrintWriter err, String... args) {
    Logging.startQuietly();
    CommandLine root = commands().setOut(out).setErr(err);
    root.setExecutionStrategy(Main::dispatch);
    root.setParameterExceptionHandler((error, arguments) -> Errors.ofArguments(error, err));
    root.setExecutionExceptionHandler(
        (error, command, parsed) -> Errors.ofExecution(error, args, err));
    try {
      return root.execute(args);
    } catch (OutOfMemoryError e) {
      return Errors.ofMemory(err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  static CommandLine commands() {
    CommandLine root = RunCommand.create();
    CommandLine run = RunCommand.create();
    CommandLine jmh = new CommandLine(new JmhCommand());
    root.addSubcommand("run", run);
    root.addSubcommand(new CommandLine(new RecordCommand()).setStopAtPositional(true));
    root.addSubcommand(new TraceCommand());
    root.addSubcommand(new FitCommand());
    root.addSubcommand(TuneCommand.createTune());
    root.addSubcommand(new EnginesCommand());
    root.addSubcommand(new SuitesCommand());
    root.addSubcommand(new ReportCommand());
    root.addSubcommand(new CompareCommand());
    root.addSubcommand(new MergeCommand());
    root.addSubcommand(new CalibrateCommand());
    root.addSubcommand(new CrashTestCommand());
    root.addSubcommand(jmh);
    root.addSubcommand(new CompletionCommand());
    root.addSubcommand(new HelpCommand());
    root.getCommandSpec().version("kvbench " + VERSION);
    run.getCommandSpec()
        .name("run")
        .version("kvbench " + VERSION)
        .usageMessage()
        .description("Run a suite or a workload (the default command).");
    jmh.setUnmatchedOptionsArePositionalParams(true).setStopAtPositional(true);
    for (CommandLine command : withSubcommands(root)) {
      HelpPage page = HelpPages.ALL.get(command.getCommandName());
      if (page != null) {
        page.applyTo(command.getCommandSpec());
      }
    }
    return root.setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF))
        .setExpandAtFiles(false)
        .setAllowSubcommandsAsOptionParameters(true)
        .setOverwrittenOptionsAllowed(true)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(28);
  }

  static List<CommandLine> withSubcommands(CommandLine root) {
    return Stream.concat(Stream.of(root), root.getSubcommands().values().stream()).toList();
  }

  /** Flags before a command's name would go to the default command, and so be lost. */
  private static int dispatch(ParseResult parsed) {
    if (parsed.hasSubcommand()
        && !parsed.matchedOptions().isEmpty()
        && !parsed.isUsageHelpRequested()) {
      throw new ParameterException(
          parsed.commandSpec().commandLine(),
          "put "
              + parsed.matchedOptions().get(0).longestName()
              + " after the command '"
              + parsed.subcommand().commandSpec().name()
              + "'");
    }
    List<CommandLine> commands = parsed.asCommandLineList();
    new IdleFlags(commands.get(commands.size() - 1)).replaced().print();
    return executeWithEngines(parsed, commands.get(commands.size() - 1));
  }

  private static int executeWithEngines(ParseResult parsed, CommandLine command) {
    List<String> texts = command.getParseResult().matchedOptionValue(EnginePath.FLAG, List.of());
    if (texts.isEmpty() || command.getCommand() instanceof JmhCommand) {
      return new CommandLine.RunLast().execute(parsed);
    }
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    try (URLClassLoader loader = EnginePath.load(EnginePath.entries(texts), true)) {
      thread.setContextClassLoader(loader);
      return new CommandLine.RunLast().execute(parsed);
    } catch (IOException | IllegalArgumentException e) {
      throw new CommandLine.ExecutionException(command, String.valueOf(e.getMessage()), e);
    } finally {
      thread.setContextClassLoader(before);
    }
  }
}
