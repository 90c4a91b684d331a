package dev.kvbench.internal.check;

import dev.kvbench.internal.generate.Content;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.generate.ValueReader;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.WrongAnswer;

/** Listens to a second replay for the answer that a sketch singles out, and says what it was. */
final class Culprit implements Rehearsal.Listener {
  private final Script script;
  private final Sketch left;
  private final Keys keys;
  private final ValueReader values;

  /** Takes what was left of a thread's answers after the right ones were taken away. */
  Culprit(Generator generator, Script script, Sketch left) {
    this.script = script;
    this.left = left;
    this.keys = generator.keys();
    this.values = generator.reader();
  }

  @Override
  public void answer(Operation operation, long number, long id, Sketch.Answer right) {
    if (!left.singlesOut(number)) {
      return;
    }
    String question =
        operation == Operation.MULTI_GET ? "a multi-get of " + show(id) : script.question();
    String given = describe(operation, id, left.given(number, right));
    String expected = describe(operation, id, right);
    String difference =
        operation.walks()
            ? ", with a wrong or old value or another key among them"
            : " that are not the right ones";
    throw new WrongAnswer(
        WrongAnswer.in(script.share().phase(), question),
        given.equals(expected) ? given + difference : given,
        expected);
  }

  private String describe(Operation operation, long id, Sketch.Answer answer) {
    if (operation == Operation.TRANSFER) {
      return "balances of " + answer.first() + " and " + answer.second();
    }
    if (!operation.walks()) {
      return values.describe(id, new Content().set(answer.first(), answer.second()));
    }
    if (answer.third() <= 1) {
      return answer.third() == 0 ? "no row" : "the row of " + show(answer.first());
    }
    return answer.third() + " rows from " + show(answer.first()) + " to " + show(answer.second());
  }

  private String show(long id) {
    return WrongAnswer.show(keys.key(id));
  }
}
