package dev.kvbench.internal.check;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.generate.Content;
import dev.kvbench.internal.generate.Expectation;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.generate.ValueReader;
import dev.kvbench.internal.generate.Versions;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.WrongAnswer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Judges what one thread finds under a key, whichever call found it, and counts its answers. */
final class KeyCheck {
  /** The index of a row whose key does not show it. */
  static final long NO_INDEX = -1;

  private static final Content NOTHING = new Content();

  private final Script script;
  private final Keys keys;
  private final ValueReader values;
  private final Versions versions;
  private final Expectation expected;
  private final @Nullable History history;
  private final long codes;
  private final long present;
  private final long limit;
  private final Content content = new Content();

  /** The id of the key of a multi-get that is being judged, which the script has left behind. */
  private long askedId = Keys.FOREIGN;

  private long answers;
  private long answersInFull;

  KeyCheck(Generator generator, StageRules rules, Script script, @Nullable History history) {
    this.script = script;
    this.keys = generator.keys();
    this.values = generator.reader();
    this.versions = generator.versions();
    this.expected = rules.expected();
    this.history = history;
    this.codes = expected.codes();
    this.present = expected.present();
    this.limit = expected.limit();
  }

  /** Reads an answer and holds it to what the scenario allows. The result is reused. */
  Content read(long index, long id, boolean found, Bytes value) {
    if (!found) {
      content.set(Versions.ABSENT, 0);
    } else if (!values.read(value, id, content)) {
      throw wrong(id, value.length() + " bytes that are not this key's value", allowed(index));
    }
    boolean allowed = found ? index < limit && isAllowed(id) : index >= present;
    if (!allowed) {
      throw wrong(id, describe(id, content), allowed(index));
    }
    return content;
  }

  /** Holds an answer to the history of its key, and returns whether that could decide. */
  boolean isTimely(int slot, Content found, long startNanos) {
    History.Verdict verdict = requireNonNull(history).judge(slot, found, startNanos);
    if (verdict == History.Verdict.WRONG) {
      throw untimely(slot, found, startNanos);
    }
    return verdict == History.Verdict.RIGHT;
  }

  /** Returns whether a sampled key may have been absent since this time. */
  boolean mayBeAbsent(int slot, long startNanos) {
    return requireNonNull(history).judge(slot, NOTHING, startNanos) != History.Verdict.WRONG;
  }

  void count(long more, boolean inFull) {
    answers += more;
    answersInFull += inFull ? more : 0;
  }

  void asking(long id) {
    askedId = id;
  }

  ThreadWork work(@Nullable Sketch sketch) {
    return new ThreadWork(script.number(), answers, answersInFull, sketch);
  }

  String describe(long id, Content found) {
    return values.describe(id, found);
  }

  /** Says what the scenario allows a key to hold. */
  private String allowed(long index) {
    if (index >= limit) {
      return "nothing";
    }
    List<String> choices = new ArrayList<>();
    for (long rest = codes; rest != 0; rest &= rest - 1) {
      choices.add(versions.describeAny(Long.numberOfTrailingZeros(rest)));
    }
    if (expected.bare()) {
      choices.add("its merges alone");
    }
    if (index >= present) {
      choices.add("nothing");
    }
    return String.join(" or ", choices);
  }

  /** Makes the error for what the current call found under a key. */
  WrongAnswer wrong(long id, String answer, String right) {
    boolean ofAnotherKey =
        askedId == Keys.FOREIGN
            && (script.operation().walks() || script.operation() == Operation.TRANSFER);
    return wrong(ofAnotherKey ? answer + " for " + show(id) : answer, right);
  }

  WrongAnswer wrong(String answer, String right) {
    String question =
        askedId == Keys.FOREIGN ? script.question() : "a multi-get of " + show(askedId);
    return new WrongAnswer(WrongAnswer.in(script.share().phase(), question), answer, right);
  }

  String show(long id) {
    return WrongAnswer.show(keys.key(id));
  }

  private boolean isAllowed(long id) {
    if (content.operands() != 0 && !expected.merged()) {
      return false;
    }
    if (content.base() >= 0) {
      return versions.isAmong(content.base(), codes);
    }
    boolean allowed = content.operands() != 0 && expected.bare();
    for (long rest = codes; rest != 0 && !allowed; rest &= rest - 1) {
      allowed = values.mark(id, Long.numberOfTrailingZeros(rest)) == Versions.EMPTY;
    }
    return allowed;
  }

  private WrongAnswer untimely(int slot, Content found, long startNanos) {
    History known = requireNonNull(history);
    long id = keys.id(known.sample().index(slot));
    String right =
        known.possible(slot, startNanos).stream()
            .map(each -> describe(id, each))
            .distinct()
            .collect(Collectors.joining(" or "));
    return wrong(id, describe(id, found), right);
  }
}
