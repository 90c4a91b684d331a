package dev.kvbench.internal.generate;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.source.WrongAnswer;
import org.jspecify.annotations.Nullable;

/**
 * One thread's operations with their arguments. The measured process runs it, and the replay reads
 * it again.
 */
public final class Script extends OperationStream {
  /** One seek in so many aims between two keys. */
  private static final int ABSENT_SEEKS = 16;

  private static final Bytes OPEN = new Bytes();

  private final Share share;
  private final Phase phase;
  private final Versions versions;
  private final long[] ids = new long[BLOCK];
  private final long[] tails = new long[BLOCK];
  private final Keys keys;
  private final Keys endKeys;
  private final SizePicker rangeSizes;
  private final Placement placement;
  private final RangeDeletes deletes;
  private final long prefixSpan;
  private final @Nullable ScanPart part;
  private final boolean roomAfterKeys;
  private final long firstPut;
  private final long putStep;
  private final Bytes longer = new Bytes();
  private final boolean missesKeys;

  private long taken;
  private long id;

  Script(Share share, Versions versions, boolean roomAfterKeys) {
    super(share);
    this.share = share;
    this.phase = share.phase();
    this.versions = versions;
    this.keys = Keys.of(share.scenario().data());
    this.endKeys = Keys.of(share.scenario().data());
    this.rangeSizes = new SizePicker(phase.rangeSize());
    this.placement = new Placement(share);
    this.deletes = new RangeDeletes(share);
    this.prefixSpan = share.scenario().prefixSpan(share.stage());
    this.part = phase.mix().has(Operation.SCAN) ? ScanPart.of(share, versions) : null;
    this.roomAfterKeys = roomAfterKeys;
    this.missesKeys = phase.mix().has(Operation.GET_MISSING);
    this.firstPut = versions.firstPut(share.stage(), share.thread());
    this.putStep = versions.putStep(share.stage());
  }

  /** Returns whose script it is. */
  public Share share() {
    return share;
  }

  @Override
  public Operation next() {
    Operation operation = super.next();
    id = ids[place()];
    taken++;
    return operation;
  }

  @Override
  void drawn(long[] indexes) {
    for (int i = 0; i < BLOCK; i++) {
      ids[i] = keys.id(indexes[i]);
      tails[i] = keys.tail(ids[i]);
    }
  }

  /** Returns the operation's number, from 1. */
  public long number() {
    return taken;
  }

  /** Returns the id of the picked key. */
  public long id() {
    return id;
  }

  /** Returns the version of a put. */
  public long putVersion() {
    return (firstPut + taken * putStep) & Versions.MASK;
  }

  /** Returns the version of a merge's operand. */
  public long operandVersion() {
    return versions.operand(share.stage(), share.thread(), taken);
  }

  /** Returns the key to read or write. */
  public Bytes key() {
    Bytes key = keys.key(id, tails[place()]);
    return missesKeys && operation() == Operation.GET_MISSING ? justAfter(key) : key;
  }

  /** Returns the target of a seek, a prefix, or the first key to scan or delete. */
  public Bytes from() {
    return switch (operation()) {
      case SCAN -> part().from() == ScanPart.OPEN ? OPEN : keys.key(part().from());
      case PREFIX -> keys.prefix(id, prefixSpan);
      case DELETE_RANGE -> keys.key(lowRank());
      default -> aimsBetweenKeys() ? justAfter(keys.key(id)) : keys.key(id);
    };
  }

  /** Returns the key before which a scan or a range delete ends; empty if it has no end. */
  public Bytes to() {
    if (operation() == Operation.SCAN) {
      return part().to() == ScanPart.OPEN ? OPEN : endKeys.key(part().to());
    }
    long last = highRank();
    return deletes.hasKeyAfter(last) ? endKeys.key(last + 1) : justAfter(endKeys.key(last));
  }

  /** Returns the most rows to read. */
  public long rows() {
    return switch (operation()) {
      case SEEK -> 1;
      case SCAN -> part().rows();
      case PREFIX -> phase.prefixes().rows();
      default -> rangeSizes.pick(bits());
    };
  }

  /** Returns whether rows are read from the last down. */
  public boolean backwards() {
    return operation() == Operation.REVERSE_RANGE
        || (operation() == Operation.PREFIX && phase.prefixes().descending());
  }

  /** Returns the least {@linkplain Keys#rank rank} that is within the operation's bounds. */
  public long lowRank() {
    return switch (operation()) {
      case SCAN -> part().from() == ScanPart.OPEN ? Long.MIN_VALUE : keys.rank(part().from());
      case PREFIX -> id - id % prefixSpan;
      case DELETE_RANGE -> deletes.first(id);
      case REVERSE_RANGE -> Long.MIN_VALUE;
      default -> keys.rank(id) + (aimsBetweenKeys() ? 1 : 0);
    };
  }

  /** Returns the greatest rank that is within them. */
  public long highRank() {
    return switch (operation()) {
      case SCAN -> part().to() == ScanPart.OPEN ? Long.MAX_VALUE : keys.rank(part().to()) - 1;
      case PREFIX -> lowRank() + prefixSpan - 1;
      case DELETE_RANGE -> deletes.last(id, rows(), taken - 1 - round());
      case REVERSE_RANGE -> keys.rank(id);
      default -> Long.MAX_VALUE;
    };
  }

  /** Returns the index of the account that a transfer pays. The picked key pays it. */
  public long payee() {
    return placement.inBank(index(), 1 + Rng.reduce(bits(), bankSize() - 1L));
  }

  /** Returns what a transfer moves, which is never 0. */
  public long amount() {
    return 1 + (bits() & 1023);
  }

  /** Returns the number of accounts in the payer's bank. Their balances add up to 0. */
  public int bankSize() {
    return placement.bankSize(index());
  }

  /** Returns the index of the account so many places after the payer, round its bank. */
  public long neighbour(int places) {
    return placement.inBank(index(), places);
  }

  /** Says what the operation asks, for a message. */
  public String question() {
    String cursor = phase.freshCursors() ? " on a fresh cursor" : " on a reused cursor";
    return switch (operation()) {
      case SCAN ->
          part().from() == ScanPart.OPEN ? "a scan" : "a scan from " + WrongAnswer.show(from());
      case SEEK -> "a seek to " + WrongAnswer.show(from()) + cursor;
      case RANGE, REVERSE_RANGE ->
          (backwards() ? "a reverse range of " : "a range of ")
              + rows()
              + " rows from "
              + WrongAnswer.show(from())
              + cursor;
      case PREFIX ->
          (backwards() ? "a descending scan of prefix " : "a scan of prefix ")
              + WrongAnswer.show(from())
              + cursor;
      case TRANSFER -> "a transfer from " + WrongAnswer.show(key());
      default -> "a " + Names.of(operation()) + " of " + WrongAnswer.show(key());
    };
  }

  private boolean aimsBetweenKeys() {
    return roomAfterKeys && (bits() & (ABSENT_SEEKS - 1)) == 0;
  }

  /** One byte longer than a real key, it lies among them, so no engine can skip it by range. */
  private Bytes justAfter(Bytes key) {
    key.array()[key.length()] = '.';
    return longer.wrap(key.array(), 0, key.length() + 1);
  }

  private ScanPart part() {
    return requireNonNull(part);
  }
}
