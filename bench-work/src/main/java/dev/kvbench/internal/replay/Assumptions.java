package dev.kvbench.internal.replay;

import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.trace.TraceReader;
import java.util.ArrayList;
import java.util.List;

/** Says where a replay must differ from what the application did. */
final class Assumptions {
  private Assumptions() {}

  static List<String> of(Survey survey, int rows, int valueBytes) {
    List<String> notes = new ArrayList<>();
    if (survey.describer.description().notes().stream()
        .anyMatch(note -> note.startsWith(TraceReader.BREAKS_OFF))) {
      notes.add("the trace breaks off, so only what comes before that is replayed");
    }
    if (survey.spaces > 1) {
      notes.add(
          "the trace's "
              + survey.spaces
              + " stores or column families are key ranges of one store here, so they share its memtable, cache and files");
    }
    if (survey.lacksAnswers) {
      notes.add(
          "the trace holds no answers, so each key that is read before it is written is loaded with "
              + valueBytes
              + " bytes; --value-size changes that");
    } else if (survey.lacksRows) {
      notes.add(
          "the trace lacks rows that its store held, so those that it reads are loaded, and the store is smaller than the real one");
    }
    if (survey.lacksLengths) {
      notes.add(
          "the trace does not say how far an iterator went, so each reads "
              + rows
              + " rows; --range-size changes that");
    }
    if (survey.lacksValues) {
      notes.add(
          "the trace holds no values, so they are generated in its sizes; they compress to half unless it says otherwise");
    }
    if (survey.mix.containsKey(Operation.MERGE)) {
      notes.add(
          "each merge appends its operand to the value, whatever the application's operator did");
    }
    if (survey.cutsBatches) {
      notes.add("a range delete in a batch is a call of its own here, which cuts the batch in two");
    }
    return List.copyOf(notes);
  }
}
