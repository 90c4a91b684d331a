package dev.kvbench.internal.suite;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a YCSB core workload. A record is one value that holds all its fields. */
final class YcsbReader {
  private static final long MOST = 1_000_000_000_000_000L;

  private final YcsbProperties properties;
  private final List<String> notes = new ArrayList<>();
  private final List<Given> keys = new ArrayList<>();
  private final Map<Parameter, String> lacks = new TreeMap<>();
  private Values values = Values.NONE;

  private YcsbReader(YcsbProperties properties) {
    this.properties = properties;
  }

  static Suite read(String file, String name, String text) {
    YcsbProperties properties = new YcsbProperties(file, text);
    if (Stream.of("workload", "recordcount", "operationcount", "readproportion")
        .noneMatch(properties::has)) {
      throw new Located(
          file,
          "neither a YAML suite (it has no 'scenarios:') nor a YCSB workload (it has no 'recordcount=')");
    }
    YcsbReader reader = new YcsbReader(properties);
    reader.readClass();
    Mix mix = reader.mix();
    reader.readCounts(mix);
    reader.readRecords();
    reader.readFields(mix);
    reader.readDistributions();
    reader.notes.addAll(properties.ignored());
    Outline outline =
        new Outline(
            name,
            reader.values,
            List.of(new Outline.Step("run", mix, Values.NONE)),
            List.of(),
            file);
    return Suite.of(name, List.of(outline), reader.keys, reader.notes, reader.lacks);
  }

  private void readClass() {
    String type = properties.get("workload", "CoreWorkload", text -> text);
    // go-ycsb calls it core.
    if (!Names.normalise(type)
        .matches("core|((site|com\\.yahoo)\\.ycsb\\.workloads\\.)?coreworkload")) {
      throw new Located(
          properties.place("workload"),
          "only YCSB's CoreWorkload can be run, not " + Names.quote(type));
    }
  }

  private void readCounts(Mix mix) {
    // 0 stands for "not given": the flags may still supply the count.
    long records = properties.count("recordcount", 0, 0, MOST);
    long operations = properties.count("operationcount", 0, 0, MOST);
    long seconds = properties.count("maxexecutiontime", 0, 0, MOST);
    long target = properties.count("target", 0, 0, MOST);
    if (records > 0) {
      set("recordcount", Parameter.KEYS, records);
    } else if (!mix.isOnly(Operation.INSERT)) {
      lacks.put(
          Parameter.KEYS,
          properties.place("recordcount")
              + ": recordcount is 0 or absent, so the workload would run over zero keys; set it, or give --keys");
    }
    set("recordcount", Parameter.LOAD, records > 0 || !mix.isOnly(Operation.INSERT));
    if (operations > 0) {
      set("operationcount", Parameter.OPERATIONS, operations);
    } else if (seconds == 0) {
      lacks.put(
          Parameter.OPERATIONS,
          properties.place("operationcount")
              + ": operationcount is 0 or absent, so the workload would never end; set it, or give -o or --duration");
    }
    if (seconds > 0) {
      set("maxexecutiontime", Parameter.DURATION, seconds);
    }
    if (target > 0) {
      set("target", Parameter.RATE, target);
    }
    set("threadcount", Parameter.THREADS, properties.count("threadcount", 1, 1, MOST));
  }

  private void readRecords() {
    long fields = properties.count("fieldcount", 10, 1, Integer.MAX_VALUE);
    long longest = fields * properties.count("fieldlength", 100, 1, Integer.MAX_VALUE);
    long shortest = fields * properties.count("minfieldlength", 1, 1, Integer.MAX_VALUE);
    String shape = properties.choice("fieldlengthdistribution", "constant", "uniform", "zipfian");
    set(
        "fieldlength",
        Parameter.VALUE_SIZE,
        shape.equals("constant") ? longest : shape + ":" + shortest + ".." + longest);
    if (shape.equals("constant") && properties.has("minfieldlength")) {
      note("minfieldlength", "'minfieldlength' has no effect: the field length is constant");
    }
    if (!shape.equals("constant") && fields > 1) {
      note(
          "fieldlengthdistribution",
          "fieldlengthdistribution is applied to the whole record, not to each field");
    }
    // Every read is checked, whatever this says.
    properties.flag("dataintegrity", true);
    boolean hashed = properties.choice("insertorder", "hashed", "ordered").equals("hashed");
    set("insertorder", Parameter.KEY_FORMAT, hashed ? "ycsb" : "ycsb-ordered");
    set("insertorder", Parameter.LOAD_PATTERN, "seq");
    set(
        "zeropadding",
        Parameter.KEY_SIZE,
        "user".length() + properties.count("zeropadding", 1, 1, MOST));
    set("fieldlength", Parameter.VALUES, "text");
  }

  private void readFields(Mix mix) {
    boolean several = properties.count("fieldcount", 10, 1, Integer.MAX_VALUE) > 1;
    if (!properties.flag("readallfields", true)
        && several
        && mix.has(Operation.GET, Operation.RANGE, Operation.READ_MODIFY_WRITE)) {
      note("readallfields", "readallfields=false is not honoured: a read returns the whole record");
    }
    if (!properties.flag("writeallfields", false)
        && several
        && mix.has(Operation.PUT, Operation.READ_MODIFY_WRITE)) {
      note(
          "writeallfields",
          "writeallfields=false, YCSB's default, is not honoured: an update puts the whole record, not one field");
    }
  }

  private void readDistributions() {
    String pattern =
        properties.choice(
            "requestdistribution", "uniform", "zipfian", "latest", "hotspot", "sequential");
    set(
        "requestdistribution",
        Parameter.PATTERN,
        pattern.equals("zipfian") ? "ycsb-zipfian" : pattern);
    set(
        "hotspotdatafraction",
        Parameter.HOT_KEYS,
        properties.number("hotspotdatafraction", 0.2, 1));
    set(
        "hotspotopnfraction",
        Parameter.HOT_OPERATIONS,
        properties.number("hotspotopnfraction", 0.8, 1));
    for (String property : List.of("minscanlength", "scanlengthdistribution")) {
      mention(property, Parameter.RANGE_SIZE);
    }
    long longest = properties.count("maxscanlength", 1000, 1, MOST);
    long shortest = properties.count("minscanlength", 1, 1, MOST);
    String shape = properties.choice("scanlengthdistribution", "uniform", "zipfian", "constant");
    set(
        "maxscanlength",
        Parameter.RANGE_SIZE,
        shape.equals("constant") ? longest : shape + ":" + shortest + ".." + longest);
  }

  private Mix mix() {
    Map<Operation, Double> weights = new HashMap<>();
    weights.put(Operation.GET, properties.number("readproportion", 0.95, 1e9));
    weights.put(Operation.PUT, properties.number("updateproportion", 0.05, 1e9));
    weights.put(Operation.INSERT, properties.number("insertproportion", 0, 1e9));
    weights.put(Operation.RANGE, properties.number("scanproportion", 0, 1e9));
    weights.put(
        Operation.READ_MODIFY_WRITE, properties.number("readmodifywriteproportion", 0, 1e9));
    return Located.at(properties.place("readproportion"), () -> new Mix(weights));
  }

  private void set(String property, Parameter parameter, Object value) {
    values = Located.at(properties.place(property), () -> values.with(parameter, value.toString()));
    if (Parameter.OF_A_PHASE.contains(parameter)) {
      mention(property, parameter);
    }
  }

  private void mention(String property, Parameter parameter) {
    if (properties.has(property)) {
      keys.add(
          new Given(parameter, properties.place(property) + ": '" + property + "'", 0, Given.ALL));
    }
  }

  private void note(String property, String text) {
    notes.add(properties.place(property) + ": " + text);
  }
}
