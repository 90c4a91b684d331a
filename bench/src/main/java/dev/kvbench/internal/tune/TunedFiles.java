package dev.kvbench.internal.tune;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Engines;
import dev.kvbench.api.internal.CommonSetting;
import dev.kvbench.api.internal.Steps;
import dev.kvbench.internal.driver.Driver;
import dev.kvbench.internal.report.model.Confirmation;
import dev.kvbench.internal.report.model.Run;
import dev.kvbench.internal.report.model.Settings;
import dev.kvbench.internal.report.model.Side;
import dev.kvbench.internal.result.AtomicFile;
import dev.kvbench.internal.result.Outputs;
import dev.kvbench.internal.result.Results;
import dev.kvbench.internal.result.Trial;
import dev.kvbench.internal.result.Tuning;
import dev.kvbench.internal.run.OwnOptions;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.suite.Contender;
import dev.kvbench.internal.suite.Plan;
import dev.kvbench.internal.suite.SuiteWriter;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes the recommended settings as a suite, as Java code, and in the engines' own formats. */
final class TunedFiles {
  private static final String CODE = "TunedOptions.java";

  private TunedFiles() {}

  /** Refuses a folder in which a file that no tuning wrote would be replaced. */
  static void checkAbsent(Path out, Plan plan) {
    Stream.concat(
            Stream.of(Outputs.TUNED, CODE),
            plan.contenders().stream().map(each -> optionsFile(each.label())))
        .filter(name -> Files.exists(out.resolve(name)))
        .findFirst()
        .ifPresent(
            name -> {
              throw new IllegalArgumentException(
                  out + " already holds " + name + "; choose another --out");
            });
  }

  static void write(Path out, Driver driver, Results results) throws IOException {
    Confirmation confirmation = Confirmation.of(Run.of(results)).orElse(null);
    if (confirmation == null) {
      return;
    }
    Plan plan = driver.plan();
    List<Contender> best = new ArrayList<>();
    List<String> remarks = new ArrayList<>();
    for (Tuning.Search search : confirmation.tuning().searches()) {
      best.add(recommended(plan, search.contender(), confirmation.best(search)));
      remarks.add(
          confirmation
              .objection(search)
              .map(
                  why ->
                      search.contender()
                          + " keeps its defaults: "
                          + why
                          + "."
                          + (search.winner() == null
                              ? ""
                              : " The search's best was " + Tuning.words(search.changes())))
              .orElse(
                  search.contender()
                      + " is tuned for "
                      + confirmation.goal().label()
                      + " with "
                      + Tuning.words(search.changes())));
    }
    Outline outline = requireNonNull(plan.outlines().get(plan.scenarios().get(0).name()));
    write(
        out.resolve(Outputs.TUNED),
        SuiteWriter.of(remarks, best, plan.baseline(), outline, plan.scale()));
    write(out.resolve(CODE), OptionsCode.of(best));
    for (Tuning.Search search : confirmation.tuning().searches()) {
      Contender contender = best.get(confirmation.tuning().searches().indexOf(search));
      Optional<Trial> trial = confirmation.best(search).measured().stream().findFirst();
      if (trial.isPresent() && Engines.optionsFiles(contender.engine()).isPresent()) {
        String cache = CommonSetting.BLOCK_CACHE_SIZE.key();
        write(
            out.resolve(optionsFile(contender.label())),
            "# Such a file holds no block cache. Give it "
                + trial.get().settings().get(cache)
                + " bytes.\n"
                + OwnOptions.of(contender.store(), driver.options().dbPath()));
      }
    }
  }

  /** A suite file's settings are all required, so those that the engine replaced are left out. */
  private static Contender recommended(Plan plan, String label, Side side) {
    Contender ran =
        plan.contenders().stream()
            .filter(each -> each.label().equals(side.contender()))
            .findFirst()
            .orElseThrow();
    StoreSpec store = plan.scenarios().get(0).storeOf(ran);
    Map<String, String> settings = new TreeMap<>(store.settings());
    for (Trial trial : side.measured()) {
      settings
          .entrySet()
          .removeIf(
              each ->
                  !store.required().contains(each.getKey())
                      && CommonSetting.find(each.getKey()).isPresent()
                      && !each.getValue().equals(trial.settings().get(each.getKey())));
    }
    settings.replaceAll(
        (name, value) ->
            Settings.show(name, value).equals(value) ? value : Steps.size(Long.parseLong(value)));
    return new Contender(label, ran.engine(), settings, settings.keySet());
  }

  private static String optionsFile(String label) {
    return "OPTIONS-" + URLEncoder.encode(label, UTF_8);
  }

  private static void write(Path file, String text) throws IOException {
    AtomicFile.write(file, text.getBytes(UTF_8));
  }
}
