package dev.kvbench.internal.check;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Rows;
import dev.kvbench.api.spi.Packed;
import dev.kvbench.internal.generate.Content;
import dev.kvbench.internal.generate.Generator;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.PageTemplate;
import dev.kvbench.internal.generate.Script;
import dev.kvbench.internal.generate.Versions;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.WrongAnswer;
import org.jspecify.annotations.Nullable;

/**
 * Checks the rows of one thread's cursors: their order, their bounds, their values, and that no key
 * lies between two of them. A key's <em>place</em> is its rank, turned round for a walk backwards.
 */
final class RowCheck {

  private final Script script;
  private final KeyCheck check;
  private final Keys keys;

  private final Versions versions;
  private final @Nullable KeySample sample;
  private final @Nullable Sketch sketch;
  private final long[] outermost;
  private final boolean ordered;
  private final boolean exact;
  private final boolean scans;
  private final long present;

  private final StageRules rules;

  private long openedNanos;
  private long flip;
  private long nextPlace;
  private long lastPlace;
  private boolean pastLast;
  private long wanted;
  private long rows;
  private long firstId;
  private long lastId;
  private long print;

  /** The next sampled key on the way, or {@link KeySample#NONE}. */
  private int slot = KeySample.NONE;

  RowCheck(
      Generator generator,
      StageRules rules,
      Script script,
      KeyCheck check,
      @Nullable KeySample sample,
      @Nullable Sketch sketch) {
    this.script = script;
    this.check = check;
    this.keys = generator.keys();

    this.versions = generator.versions();
    this.exact = rules.isExact() && keys.isOrdered();
    this.sample = exact ? null : sample;
    this.sketch = rules.replaysRows() ? sketch : null;
    this.outermost = rules.outermost();
    this.ordered = keys.isOrdered();
    this.scans = script.share().phase().mix().has(Operation.SCAN);
    this.present = rules.expected().present();
    this.rules = rules;
  }

  void begin(long cursorNanos) {
    boolean backwards = script.backwards();
    long low = script.lowRank();
    long high = script.highRank();
    openedNanos = cursorNanos;
    flip = backwards ? -1 : 0;
    nextPlace = (backwards ? high : low) ^ flip;
    lastPlace = (backwards ? low : high) ^ flip;
    pastLast = nextPlace > lastPlace;
    wanted = script.rows();
    rows = 0;
    firstId = 0;
    lastId = 0;
    print = 0;
    if (sample != null) {
      moveTo(backwards ? sample.lastSlotUpTo(high) : sample.firstSlotFrom(low));
    }
  }

  boolean page(Rows page) {
    int count = page.size();
    PageTemplate template = rules.pages(flip != 0);
    if (template == null || count < 2 || pastLast || count > wanted - rows) {
      return false;
    }
    long start = flip == 0 ? Math.max(0, nextPlace) : Math.min(~nextPlace, present - 1);
    long end = flip == 0 ? start + count - 1 : start - count + 1;
    long least = Math.min(start, end);
    Bytes key = page.key();
    if (least < 0
        || least + count > present
        || (end ^ flip) > lastPlace
        || !template.consume(key.array(), key.offset() - Packed.ROW_HEADER, start, count)) {
      return false;
    }
    rows += count;
    lastId = end;
    pass(end ^ flip);
    check.count(count, true);
    return true;
  }

  void row(Bytes key, Bytes value) {
    long id = keys.idOf(key);
    long place = (ordered || id == Keys.FOREIGN ? id : keys.rank(id)) ^ flip;
    if (id == Keys.FOREIGN
        || pastLast
        || place < nextPlace
        || place > lastPlace
        || rows == wanted) {
      throw misplaced(key, id, place);
    }
    if (place != nextPlace) {
      checkGap(place - 1, key);
    }
    Content found = check.read(ordered ? id : KeyCheck.NO_INDEX, id, true, value);
    boolean inFull = exact || (sketch != null && !versions.isRaced(found.base()));
    if (slot != KeySample.NONE && slotPlace() == place) {
      inFull |= check.isTimely(slot, found, openedNanos);
      moveTo(slot + ((int) flip | 1));
    }
    if (sketch != null && scans) {
      ScanAudit.add(sketch, id, found, versions);
    } else if (sketch != null) {
      print += found.print(id, versions);
    }
    firstId = rows++ == 0 ? id : firstId;
    lastId = id;
    pass(place);
    check.count(1, inFull);
  }

  void end(boolean atEnd) {
    if (atEnd && !pastLast) {
      checkGap(lastPlace, null);
    }
    if (sketch != null && !scans) {
      sketch.add(script.number(), print, firstId, lastId, rows);
    }
  }

  private void pass(long place) {
    pastLast = place == lastPlace;
    nextPlace = place + 1;
  }

  /** Makes sure that no key had to be returned from the next place up to this one. */
  private void checkGap(long endPlace, @Nullable Bytes returned) {
    long low = (flip == 0 ? nextPlace : endPlace) ^ flip;
    long high = (flip == 0 ? endPlace : nextPlace) ^ flip;
    if (ordered) {
      if (present > 0 && low < present && high >= 0) {
        throw skipped(flip == 0 ? Math.max(low, 0) : Math.min(high, present - 1), returned);
      }
    } else {
      if (rows == 0 && !scans && script.index() < present) {
        checkOutside(script.id(), low, high, returned);
      }
      if (rows == 0 || returned == null) {
        for (long id : outermost) {
          checkOutside(id, low, high, returned);
        }
      }
    }
    while (slot != KeySample.NONE && slotPlace() <= endPlace) {
      if (!check.mayBeAbsent(slot, openedNanos)) {
        throw skipped(keys.id(requireNonNull(sample).index(slot)), returned);
      }
      moveTo(slot + ((int) flip | 1));
    }
  }

  private void checkOutside(long presentId, long low, long high, @Nullable Bytes returned) {
    long rank = keys.rank(presentId);
    if (rank >= low && rank <= high) {
      throw skipped(presentId, returned);
    }
  }

  private long slotPlace() {
    return requireNonNull(sample).rank(slot) ^ flip;
  }

  private void moveTo(int next) {
    slot = next < requireNonNull(sample).size() ? next : KeySample.NONE;
  }

  private WrongAnswer skipped(long id, @Nullable Bytes returned) {
    String none = rows == 0 ? "no row" : "no more rows";
    return check.wrong(
        (returned == null ? none : WrongAnswer.show(returned)) + afterLastRow(),
        check.show(id) + ", which it skipped");
  }

  private WrongAnswer misplaced(Bytes key, long id, long place) {
    String right;
    if (rows == wanted) {
      right = "no more than " + wanted + " rows";
    } else if (id == Keys.FOREIGN) {
      right = "a key that was written";
    } else if (rows == 0 || place > lastPlace) {
      right = "a key within its bounds";
    } else {
      right = flip == 0 ? "a greater key" : "a smaller key";
    }
    return check.wrong(WrongAnswer.show(key) + afterLastRow(), right);
  }

  private String afterLastRow() {
    return rows == 0 ? "" : " after " + check.show(lastId);
  }
}
