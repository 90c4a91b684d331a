package dev.kvbench.internal.tune;

import dev.kvbench.internal.store.LaunchSettings;
import dev.kvbench.internal.suite.Contender;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes contenders' settings as a Java class that an application can take over. */
final class OptionsCode {
  private OptionsCode() {}

  static String of(List<Contender> contenders) {
    StringBuilder code =
        new StringBuilder(
            """
        import dev.kvbench.api.StoreOptions;

        /** The settings of tuned.yaml, for KvStore.open. */
        public final class TunedOptions {
          private TunedOptions() {}
        """);
    Set<String> methods = new HashSet<>();
    for (Contender contender : contenders) {
      String method =
          contender.label().replaceAll("\\W", "_").replaceFirst("^\\d", "_$0") + "Options";
      code.append("\n  public static StoreOptions ")
          .append(methods.add(method) ? method : method + contenders.indexOf(contender))
          .append("() {\n    return StoreOptions.defaults()");
      contender
          .settings()
          .forEach(
              (name, value) -> {
                if (!LaunchSettings.PROCESS.contains(name)) {
                  code.append("\n        .with(")
                      .append(literal(name))
                      .append(", ")
                      .append(literal(value))
                      .append(')');
                }
              });
      code.append(";\n  }\n");
    }
    return code + "}\n";
  }

  private static String literal(String text) {
    return text.chars().mapToObj(OptionsCode::escaped).collect(Collectors.joining("", "\"", "\""));
  }

  private static String escaped(int each) {
    if (each < ' ' || each > '~') {
      return (each < ' ' ? "\\%03o" : "\\u%04x").formatted(each);
    }
    return (each == '"' || each == '\\' ? "\\" : "") + (char) each;
  }
}
