package dev.kvbench.internal.suite;

import dev.kvbench.api.internal.Names;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** A part of a YAML file that knows its line. Scalars stay text, so YAML guesses no types. */
record Yaml(String file, Node node) {
  private static final int DEEPEST = 12;

  static Yaml parse(String file, String text) {
    LoaderOptions options = new LoaderOptions();
    options.setNestingDepthLimit(DEEPEST);

    try {
      Node root =
          new org.yaml.snakeyaml.Yaml(options)
              .compose(new StringReader(text.replace("\t", "    ")));
      if (root == null) {
        throw new Located(file, "the file is empty; a suite needs 'scenarios'");
      }
      return new Yaml(file, root);
    } catch (MarkedYAMLException e) {
      Mark mark = e.getProblemMark();
      throw new Located(
          mark == null ? file : file + ":" + (mark.getLine() + 1),
          "not valid YAML: "
              + e.getProblem()
              + (text.contains("\n\t") ? "; indent with spaces, not tabs" : ""));
    } catch (YAMLException e) {
      throw new Located(file, "not valid YAML, or past a limit: " + e.getMessage());
    }
  }

  String place() {
    return file + ":" + (node.getStartMark().getLine() + 1);
  }

  Located error(@Nullable String message) {
    return new Located(place(), message);
  }

  boolean isList() {
    return node instanceof SequenceNode;
  }

  boolean isText() {
    return node instanceof ScalarNode;
  }

  boolean isNull() {
    return node.getTag().equals(Tag.NULL);
  }

  String text() {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue().strip();
    }
    throw error("a single value must stand here, not a list or a mapping");
  }

  /** Resolves a path against the folder of this file. */
  String beside(String path) {
    return Path.of(file).resolveSibling(path).toString();
  }

  /** Parses the text, and says where it is if that fails. */
  <T> T as(Function<String, T> parser) {
    return Located.at(place(), () -> parser.apply(text()));
  }

  /** Returns a list's items; anything else is a list of one. */
  List<Yaml> items() {
    return node instanceof SequenceNode list
        ? list.getValue().stream().map(item -> new Yaml(file, item)).toList()
        : List.of(this);
  }

  /** Returns a mapping whose keys are the user's to choose. */
  Map<String, Yaml> entries() {
    return entries(Yaml::text);
  }

  /** Returns a mapping with known keys, which may be written in any case or in camel case. */
  Map<String, Yaml> entries(String what, Collection<String> known) {
    return entries(
        key ->
            known.stream()
                .filter(
                    name ->
                        name.replace("-", "").equalsIgnoreCase(key.text().replaceAll("[-_ ]", "")))
                .findFirst()
                .orElseThrow(() -> key.error(Names.unknown(what, key.text(), known).getMessage())));
  }

  private Map<String, Yaml> entries(Function<Yaml, String> naming) {
    if (!(node instanceof MappingNode mapping)) {
      throw error("lines of the form 'name: value' must stand here");
    }
    Map<String, Yaml> entries = new LinkedHashMap<>();
    for (NodeTuple tuple : mapping.getValue()) {
      Yaml key = new Yaml(file, tuple.getKeyNode());
      if (entries.put(naming.apply(key), new Yaml(file, tuple.getValueNode())) != null) {
        throw key.error(Names.quote(key.text()) + " is given twice");
      }
    }
    return entries;
  }
}
