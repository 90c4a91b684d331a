package dev.kvbench.internal.suite;

import dev.kvbench.api.Engines;
import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.Values;
import dev.kvbench.internal.store.LaunchSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Works out who takes part, from the suite and from {@code -e} and {@code --set}. */
public final class Contenders {
  private static final List<String> USUAL = List.of("tidesdb", "rocksdb");
  private static final int MOST = 32;
  private static final Pattern LABEL = Pattern.compile("[^.\\p{Cntrl}]{1,64}");

  private Contenders() {}

  /** Returns the contenders of {@code -e} and {@code --set} alone. */
  public static List<Contender> of(List<String> engines, List<String> settings) {
    return of(
        Suite.ofFlags(null),
        new Request(engines, settings, Values.NONE, List.of(), 1, null, null, 0));
  }

  /** Returns the contenders in the order given. */
  static List<Contender> of(Suite suite, Request request) {
    List<String> entries =
        !request.engines().isEmpty()
            ? request.engines()
            : suite.engines().isEmpty() ? USUAL : suite.engines();
    List<Contender> contenders = new ArrayList<>();
    for (String entry : entries) {
      String[] parts = check(entry).split("=", 2);
      if (suite.variants().isEmpty()) {
        contenders.add(create(suite, request, parts[0], parts[1], Map.of()));
      }
      suite
          .variants()
          .forEach(
              (name, settings) ->
                  contenders.add(
                      create(suite, request, parts[0] + "-" + name, parts[1], settings)));
    }
    List<String> labels = contenders.stream().map(Contender::label).toList();
    if (labels.size() > MOST) {
      throw new IllegalArgumentException("over the limit of " + MOST + " contenders");
    }
    for (String label : labels) {
      if (labels.stream().filter(label::equalsIgnoreCase).count() > 1) {
        throw new IllegalArgumentException(
            Names.quote(label) + " enters twice; give each a label, as in -e a=ENGINE,b=ENGINE");
      }
    }
    if (!suite.builtIn() && request.engines().isEmpty()) {
      suite.settings().keySet().stream()
          .filter(name -> !Engines.names().contains(Names.normalise(name)))
          .forEach(name -> find(contenders, name, "contender under 'set'"));
    }
    request.settings().forEach(assignment -> apply(contenders, assignment));
    List<Contender> swept =
        contenders.stream().flatMap(each -> OptionSweep.expand(each, MOST).stream()).toList();
    if (swept.size() > MOST) {
      throw new IllegalArgumentException("the sweep is over the limit of " + MOST + " contenders");
    }
    return swept;
  }

  /** Returns the contender with this label, or else its sweep, or else all of this engine. */
  public static List<Contender> find(List<Contender> contenders, String name, String what) {
    List<Contender> found =
        contenders.stream().filter(each -> each.label().equalsIgnoreCase(name.strip())).toList();
    if (found.isEmpty()) {
      found = contenders.stream().filter(each -> each.isSweepOf(name.strip())).toList();
    }
    if (found.isEmpty()) {
      found =
          contenders.stream().filter(each -> each.engine().equalsIgnoreCase(name.strip())).toList();
    }
    if (found.isEmpty()) {
      throw Names.unknown(what, name, contenders.stream().map(Contender::label).toList());
    }
    return found;
  }

  /** Checks {@code ENGINE} or {@code LABEL=ENGINE}, and returns the latter form. */
  static String check(String entry) {
    String[] parts = entry.split("=", 2);
    String engine = Names.normalise(parts[parts.length - 1]);
    String label = parts.length == 1 ? engine : parts[0].strip();
    if (!Engines.names().contains(engine)) {
      throw Names.unknown("engine", parts[parts.length - 1], Engines.names());
    }
    if (!LABEL.matcher(label).matches()) {
      throw new IllegalArgumentException(
          "a label has 1 to 64 characters and no dot, unlike " + Names.quote(label));
    }
    return label + "=" + engine;
  }

  /** Adds a setting, checked if it is a common one, and returns its name. */
  public static String put(Map<String, String> settings, String name, String value) {
    Optional<CommonSetting> common = CommonSetting.find(name);
    String normal = Names.normalise(name);
    boolean ours = common.isPresent() || LaunchSettings.has(normal);
    String key = ours ? normal : name.strip();
    // The values of a sweep are checked here, and stay as written for the contenders' labels.
    List<String> values = OptionSweep.values(value);
    List<String> normals =
        values.stream()
            .map(each -> common.map(setting -> setting.normalise(each)).orElse(each.strip()))
            .toList();
    settings.put(key, values.size() > 1 ? value : normals.get(0));
    return key;
  }

  private static Contender create(
      Suite suite, Request request, String label, String engine, Map<String, String> variant) {
    Map<String, String> settings = new TreeMap<>();
    for (String name : List.of(engine, label)) {
      suite
          .settings()
          .forEach((key, own) -> settings.putAll(key.equalsIgnoreCase(name) ? own : Map.of()));
    }
    settings.putAll(variant);
    request.overrides().given().keySet().forEach(parameter -> settings.remove(parameter.key()));
    return new Contender(
        label, engine, settings, new TreeSet<>(suite.builtIn() ? Set.of() : settings.keySet()));
  }

  /** Splits {@code LABEL.KEY=VALUE} in three. */
  public static List<String> parts(String assignment) {
    return parts("--set", assignment);
  }

  /** Does the same for another flag. */
  public static List<String> parts(String flag, String assignment) {
    int dot = assignment.indexOf('.');
    int equals = assignment.indexOf('=');
    if (dot < 1 || equals < dot + 2) {
      throw new IllegalArgumentException(
          flag + " takes LABEL.KEY=VALUE, not " + Names.quote(assignment));
    }
    return List.of(
        assignment.substring(0, dot),
        assignment.substring(dot + 1, equals),
        assignment.substring(equals + 1));
  }

  private static void apply(List<Contender> contenders, String assignment) {
    List<String> parts = parts(assignment);
    for (Contender contender : find(contenders, parts.get(0), "contender in --set")) {
      contender.required().add(put(contender.settings(), parts.get(1), parts.get(2)));
    }
  }
}
