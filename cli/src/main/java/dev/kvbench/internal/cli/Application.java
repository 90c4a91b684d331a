package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kvbench.api.internal.Names;
import java.io.IOException;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The user's command, which gets kvbench's standard streams and its signals. */
final class Application {
  private final Process process;

  private Application(Process process) {
    this.process = process;
  }

  /** Runs a command with one more option for each JVM that it starts, and returns its exit code. */
  static int run(List<String> command, String jvmOption) throws InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
    // The JVM joins quoted pieces as a shell does, and has no escape character.
    String quoted = "'" + jvmOption.replace("'", "'\"'\"'") + "'";
    builder.environment().merge("JAVA_TOOL_OPTIONS", quoted, (old, ours) -> old + " " + ours);
    try {
      return new Application(builder.start()).await();
    } catch (IOException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new IllegalArgumentException(
          "cannot run " + Names.quote(command.get(0)) + ": " + cause.getMessage(), e);
    }
  }

  /** {@code sun.misc.Signal} is reached by reflection, since javac warns of it without remedy. */
  private int await() throws InterruptedException {
    try {
      Class<?> signals = Class.forName("sun.misc.Signal");
      Class<?> handlers = Class.forName("sun.misc.SignalHandler");
      Method handle = signals.getMethod("handle", signals, handlers);
      Object handler =
          MethodHandleProxies.asInterfaceInstance(
              handlers,
              MethodHandles.lookup()
                  .bind(this, "forward", MethodType.methodType(void.class, Object.class)));
      Map<Object, Object> before = new HashMap<>();
      for (String name : List.of("INT", "TERM", "HUP", "USR1")) {
        Object signal = signals.getConstructor(String.class).newInstance(name);
        before.put(signal, handle.invoke(null, signal, handler));
      }
      int code = process.waitFor();
      for (Map.Entry<Object, Object> old : before.entrySet()) {
        handle.invoke(null, old.getKey(), old.getValue());
      }
      return code;
    } catch (ReflectiveOperationException noSignals) {
      // As under -Xrs. Ctrl-C still reaches the command.
      return process.waitFor();
    }
  }

  void forward(Object signal) throws IOException {
    String name = signal.toString().substring("SIG".length());
    // A terminal sends Ctrl-C to the command too, and many take a second one as an order to die.
    if (process.isAlive() && !(name.equals("INT") && inForeground())) {
      new ProcessBuilder("sh", "-c", "kill -s " + name + " " + process.pid()).start();
    }
  }

  private static boolean inForeground() throws IOException {
    String stat = Files.readString(Path.of("/proc/self/stat"), ISO_8859_1);
    // After the name: state, parent, group, session, terminal, and the terminal's group.
    String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
    return fields[2].equals(fields[5]);
  }
}
