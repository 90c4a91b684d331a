package dev.kvbench.internal.check;

import dev.kvbench.internal.generate.Content;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.ValueReader;
import dev.kvbench.internal.generate.Versions;
import dev.kvbench.internal.source.WrongAnswer;
import java.util.OptionalLong;

/** Compares a sketch of all the rows that a scan found with the model. */
final class ScanAudit {
  private static final Sketch.Answer NO_ROW = new Sketch.Answer(0, 0, 0, 0);

  private final Model model;
  private final Keys keys;
  private final ValueReader values;
  private final Versions versions;

  ScanAudit(Generator generator, Model model) {
    this.model = model;
    this.keys = generator.keys();
    this.values = generator.reader();
    this.versions = generator.versions();
  }

  static void add(Sketch sketch, long id, Content row, Versions versions) {
    sketch.add(id, row.print(id, versions), versions.settled(row.base()), row.operands(), id + 1);
  }

  /** Takes the model's rows out of the sketch, and names a row that differs if anything is left. */
  void compare(Sketch found, String question) {
    model.forEach(
        (id, row) ->
            found.subtract(
                id, row.print(id, versions), versions.settled(row.base()), row.operands(), id + 1));
    if (found.isEmpty()) {
      return;
    }
    model.forEach(
        (id, row) -> {
          if (found.singlesOut(id)) {
            throw wrong(
                question,
                id,
                found,
                new Sketch.Answer(0, versions.settled(row.base()), row.operands(), id + 1));
          }
        });
    OptionalLong stray = found.strayRow();
    throw stray.isPresent()
        ? wrong(question, stray.getAsLong(), found, NO_ROW)
        : new WrongAnswer(question + " found many rows that differ from a replay");
  }

  private WrongAnswer wrong(String question, long id, Sketch found, Sketch.Answer right) {
    String given = describe(id, found.given(id, right));
    String expected = describe(id, right);
    return new WrongAnswer(
        question,
        given
            + (given.equals(expected) ? " that are not the right ones" : "")
            + " for "
            + WrongAnswer.show(keys.key(id)),
        expected);
  }

  private String describe(long id, Sketch.Answer row) {
    return row.third() == 0
        ? "nothing"
        : values.describe(id, new Content().set(row.first(), row.second()));
  }
}
