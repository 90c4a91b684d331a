package dev.kvbench.internal.report.summary;

import dev.kvbench.api.Durability;
import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.report.model.Formats;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.Status;
import dev.kvbench.internal.result.Trial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Something that can rule contenders out, however fast they are.
 *
 * @param brief what follows a contender's name in a headline, such as {@code crashed}
 */
public record Drawback(List<String> contenders, String brief, String text) {
  /** Engines note harmless things about durability too, such as that they do more than is asked. */
  private static final Pattern LOSS =
      Pattern.compile("\\b(lose|loses|lost|corrupt|ruin|undo|keeps nothing)\\b");

  private static final String DURABILITY = CommonSetting.DURABILITY.key();
  private static final String KEEPS_NOTHING = "keeps nothing over a close";
  private static final int LONGEST_MESSAGE = 70;

  /** Returns a run's drawbacks, the gravest first. One that several share is given once. */
  public static List<Drawback> of(Run run) {
    List<Drawback> all = new ArrayList<>();
    for (Status status : List.of(Status.WRONG, Status.CRASHED, Status.FAILED, Status.TIMEOUT)) {
      add(all, run, brief(status), label -> ended(run, label, status));
    }
    add(all, run, "can miss the limit at any rate", label -> missesLimit(run, label));
    add(all, run, "can lose data", label -> losses(run, label));
    add(all, run, "is less durable", label -> weaker(run, label));
    add(all, run, "was not checked", label -> unchecked(run, label));
    add(all, run, brief(Status.UNSUPPORTED), label -> ended(run, label, Status.UNSUPPORTED));
    return List.copyOf(all);
  }

  /** Returns the contenders that have a drawback of one kind. */
  static List<String> having(String brief, List<Drawback> drawbacks) {
    return drawbacks.stream()
        .filter(each -> each.brief.equals(brief))
        .flatMap(each -> each.contenders.stream())
        .toList();
  }

  /** Returns whether a warning says that data can be lost, and so is told as a drawback. */
  public static boolean isLoss(String warning) {
    return (warning.startsWith(DURABILITY) && LOSS.matcher(warning).find())
        || warning.contains("keeps nothing");
  }

  private static void add(
      List<Drawback> all, Run run, String brief, Function<String, Stream<String>> find) {
    Map<String, List<String>> byText = new LinkedHashMap<>();
    for (String label : run.contenders()) {
      find.apply(label)
          .distinct()
          .forEach(text -> byText.computeIfAbsent(text, each -> new ArrayList<>()).add(label));
    }
    byText.forEach((text, labels) -> all.add(new Drawback(labels, brief, text)));
  }

  private static Stream<Trial> trials(Run run, String label) {
    return run.results().trials().stream().filter(trial -> trial.contender().equals(label));
  }

  private static String brief(Status status) {
    return switch (status) {
      case WRONG -> "gave wrong answers";
      case TIMEOUT -> "hung";
      case UNSUPPORTED -> "cannot run it all";
      default -> status.toString();
    };
  }

  private static Stream<String> ended(Run run, String label, Status status) {
    List<Trial> trials = trials(run, label).filter(trial -> trial.status() == status).toList();
    if (trials.isEmpty()) {
      return Stream.empty();
    }
    String message = Objects.requireNonNullElse(trials.get(0).message(), "");
    List<String> scenarios = trials.stream().map(Trial::scenario).distinct().toList();
    return Stream.of(
        (status == Status.UNSUPPORTED ? "cannot run " : brief(status) + " in ")
            + (scenarios.size() > 2
                ? Formats.count(scenarios.size(), "scenario")
                : Formats.list(scenarios))
            + (message.isEmpty() ? "" : ": " + Formats.cut(message, LONGEST_MESSAGE)));
  }

  private static Stream<String> missesLimit(Run run, String label) {
    return run.contests().stream()
        .flatMap(contest -> contest.side(label).stream())
        .filter(side -> side.misses() > 0)
        .map(
            side ->
                "%s of %s searches in %s found no rate with %s, down to about 1%% of the unpaced throughput"
                    .formatted(
                        side.misses(),
                        side.measured().size(),
                        side.trials().get(0).scenario(),
                        side.limit().orElseThrow().words()));
  }

  private static Stream<String> losses(Run run, String label) {
    return trials(run, label)
        .flatMap(trial -> trial.warnings().stream())
        .distinct()
        .filter(Drawback::isLoss)
        .flatMap(
            warning ->
                Stream.of(warning.replaceFirst("^" + DURABILITY + "[^:]*: ", "").split("; ", -1)))
        .filter(clause -> LOSS.matcher(clause).find())
        .map(clause -> clause.contains(KEEPS_NOTHING) ? KEEPS_NOTHING : clause);
  }

  /** Only within a scenario, since a suite may ask for several classes. */
  private static Stream<String> weaker(Run run, String label) {
    return run.contests().stream()
        .flatMap(
            contest -> {
              Optional<Durability> best =
                  contest.sides().stream()
                      .flatMap(side -> durability(side).stream())
                      .max(Comparator.naturalOrder());
              return contest
                  .side(label)
                  .flatMap(Drawback::durability)
                  .filter(own -> own != best.orElseThrow())
                  .map(
                      own ->
                          "ran with weaker durability: "
                              + Names.of(own)
                              + " against "
                              + Names.of(best.orElseThrow()))
                  .stream();
            });
  }

  private static Optional<Durability> durability(Side side) {
    return side.measured().stream()
        .limit(1)
        .flatMap(
            trial ->
                Stream.of(Durability.values())
                    .filter(each -> Names.of(each).equals(trial.settings().get(DURABILITY))))
        .findFirst();
  }

  private static Stream<String> unchecked(Run run, String label) {
    return trials(run, label)
        .filter(trial -> trial.status() == Status.OK && !trial.checked())
        .map(trial -> "the answers were not checked");
  }
}
