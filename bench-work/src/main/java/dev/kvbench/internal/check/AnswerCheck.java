package dev.kvbench.internal.check;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Rows;
import dev.kvbench.internal.generate.Content;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.generate.ValueReader;
import dev.kvbench.internal.generate.Versions;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.source.Answers;
import org.jspecify.annotations.Nullable;

/** Checks one thread's answers as they come, without allocating. */
public final class AnswerCheck implements Answers {
  private final Script script;
  private final Versions versions;
  private final ValueReader values;
  private final KeyCheck check;
  private final RowCheck rowCheck;
  private final @Nullable Sketch sketch;
  private final @Nullable KeySample sample;
  private final @Nullable WriteLog log;
  private final @Nullable OwnWrites own;
  private final boolean exact;
  private final boolean replayed;
  private final boolean putsStand;

  /** The number, index and id of each key of the next multi-get. */
  private final long[] asked;

  private int askedLength;

  /** Makes the check for the thread that runs {@code script}. */
  public AnswerCheck(
      Generator generator, StageRules rules, Script script, @Nullable History history) {
    Phase phase = script.share().phase();
    Mix mix = phase.mix();
    this.script = script;
    versions = generator.versions();
    values = generator.reader();
    exact = rules.isExact();
    replayed = rules.replaysGets();
    sketch = replayed || rules.replaysRows() ? new Sketch() : null;
    sample = history == null ? null : history.sample();
    check = new KeyCheck(generator, rules, script, history);
    rowCheck = new RowCheck(generator, rules, script, check, sample, sketch);
    log = history == null || !mix.writes() ? null : new WriteLog(history, script, values);
    boolean followed =
        (mix.puts() || mix.has(Operation.DELETE))
            && mix.has(Operation.GET, Operation.MULTI_GET, Operation.READ_MODIFY_WRITE)
            && !mix.has(Operation.MERGE, Operation.DELETE_RANGE);
    // On one thread the replay finds all that this would.
    own = followed && !replayed ? new OwnWrites() : null;
    putsStand = phase.batchSize() == 1 && !mix.deletes() && generator.scenario().accounts() == 0;
    asked = new long[mix.has(Operation.MULTI_GET) ? 3 * phase.readBatch() : 0];
  }

  @Override
  public void got(boolean found, Bytes value, long startNanos) {
    if (script.operation() == Operation.GET_MISSING) {
      if (found) {
        throw check.wrong(value.length() + " bytes", "nothing, since the key is never written");
      }
      check.count(1, true);
      return;
    }
    Content content = get(script.number(), script.index(), script.id(), found, value, startNanos);
    if (own != null && putsStand && script.keyWasWritten()) {
      int stage = script.share().stage();
      if (!found || (content.base() >= 0 && versions.code(content.base()) != stage)) {
        throw check.wrong(
            check.describe(script.id(), content),
            versions.describeAny(stage) + ", since this thread put one");
      }
    }
  }

  @Override
  public void asked() {
    asked[askedLength++] = script.number();
    asked[askedLength++] = script.index();
    asked[askedLength++] = script.id();
  }

  @Override
  public void got(int position, boolean found, Bytes value, long startNanos) {
    int at = 3 * position;
    askedLength = 0;
    check.asking(asked[at + 2]);
    get(asked[at], asked[at + 1], asked[at + 2], found, value, startNanos);
    check.asking(Keys.FOREIGN);
  }

  @Override
  public void beginRows(long openedNanos) {
    rowCheck.begin(openedNanos);
  }

  @Override
  public boolean page(Rows rows) {
    return rowCheck.page(rows);
  }

  @Override
  public void row(Bytes key, Bytes value) {
    rowCheck.row(key, value);
  }

  @Override
  public void endRows(boolean atEnd) {
    rowCheck.end(atEnd);
  }

  @Override
  public boolean followsWrites() {
    return log != null;
  }

  @Override
  public void collected() {
    if (log != null) {
      Operation operation = script.operation();
      log.collected(operation);
      if (own != null) {
        own.collected(
            script.index(), operation == Operation.DELETE ? Versions.ABSENT : script.putVersion());
      }
    }
  }

  @Override
  public void applying() {
    if (log != null) {
      log.applying();
    }
  }

  @Override
  public void applied(long startNanos, long endNanos) {
    if (log != null) {
      log.applied(startNanos, endNanos);
      if (own != null) {
        own.applied();
      }
    }
  }

  /** Returns the check of this thread's transfers. */
  public BalanceCheck balances() {
    return new BalanceCheck(script, versions, check, replayed ? sketch : null);
  }

  /** Returns what the thread has done. */
  public ThreadWork work() {
    return check.work(sketch);
  }

  private Content get(
      long number, long index, long id, boolean found, Bytes value, long startNanos) {
    Content content = check.read(index, id, found, value);
    check.count(1, exact || isDecided(number, index, id, content, startNanos));
    return content;
  }

  private boolean isDecided(long number, long index, long id, Content content, long startNanos) {
    int slot = sample == null ? KeySample.NONE : sample.slotOf(index);
    boolean timely = slot != KeySample.NONE && check.isTimely(slot, content, startNanos);
    if (own != null) {
      checkOwnWrite(own.last(index), id, content);
    }
    if (!replayed) {
      return timely;
    }
    requireNonNull(sketch)
        .add(
            number,
            content.print(id, versions),
            versions.settled(content.base()),
            content.operands(),
            0);
    return timely || !versions.isRaced(content.base());
  }

  /** Only another thread's put in the same stage can have come after the thread's own write. */
  private void checkOwnWrite(long version, long id, Content found) {
    if (version == OwnWrites.UNKNOWN) {
      return;
    }
    long mark = values.mark(id, version);
    long base = found.base();
    boolean raced = versions.isRaced(mark);
    boolean right =
        base == mark
            || (raced
                && base >= 0
                && versions.code(base) == versions.code(mark)
                && (!values.isWhole(id, base) || versions.thread(base) != script.share().thread()));
    if (!right) {
      throw check.wrong(
          id,
          check.describe(id, found),
          check.describe(id, new Content().set(mark, 0))
              + ", this thread's own acknowledged write"
              + (raced ? ", or another thread's put in this phase" : ""));
    }
  }
}
