package dev.kvbench.internal.generate;

import dev.kvbench.internal.scenario.Access;
import dev.kvbench.internal.scenario.Mix;
import dev.kvbench.internal.scenario.Operation;

/** The key patterns. */
final class KeyPickers {
  private static final double REUSED_SHARE = 0.95;

  private KeyPickers() {}

  static KeyPicker of(Share share) {
    return of(
        share, share.phase().access(), share.choices(), new Rng(Rng.derive(share.threadSeed(), 1)));
  }

  /** Picks among so many keys, or values of one part of a key. */
  static KeyPicker of(Share share, Access access, long keys, Rng rng) {
    return switch (access.pattern()) {
      case SEQ, BENCHTOOL_RANDOM -> new Walk(share.firstPick(), 1, keys);
      case TIMESTAMP -> new Walk(share.thread(), share.phase().threads(), keys);
      case REVERSE -> {
        Walk walk = new Walk(share.firstPick(), 1, keys);
        yield write -> keys - 1 - walk.pick(write);
      }
      case RANDOM -> shuffled(share, keys);
      case UNIFORM -> write -> rng.below(keys);
      case ZIPFIAN -> zipfian(share, access, keys, rng);
      case LATEST -> new Latest(share, rng, keys, access.zipfExponent());
      case PARTS -> new PartPicker(share, rng);
      case HOTSPOT -> {
        long hot = Math.max(1, (long) ((double) keys * access.hotKeys()));
        double hotShare = hot == keys ? 1 : access.hotOperations();
        yield write -> rng.unit() < hotShare ? rng.below(hot) : hot + rng.below(keys - hot);
      }
      case MIXGRAPH -> new KeyRanges(keys, share.seed(), rng);
      case REUSE -> new Reuse(share, rng, keys);
      case YCSB_ZIPFIAN -> {
        GrayZipf zipf = GrayZipf.ycsb();
        yield write -> DecimalKeys.ycsbHash(zipf.next(rng)) % keys;
      }
      case BENCHTOOL_ZIPFIAN -> {
        GrayZipf zipf = GrayZipf.benchtool(keys);
        yield write -> Math.min(keys - 1, zipf.next(rng));
      }
    };
  }

  /** The hot keys are scattered in runs, and are the same in every phase and thread. */
  private static KeyPicker zipfian(Share share, Access access, long keys, Rng rng) {
    long run = Math.min(access.hotRun(), keys);
    long inRuns = keys - keys % run;
    Shuffle scatter = new Shuffle(keys / run, share.seed());
    Zipf zipf = new Zipf(keys, access.zipfExponent());
    if (run == 1) {
      return write -> scatter.apply(zipf.next(rng) - 1);
    }
    return write -> {
      long rank = zipf.next(rng) - 1;
      return rank < inRuns ? scatter.apply(rank / run) * run + rank % run : rank;
    };
  }

  /** Reads and writes go through different shuffles, so that reads do meet written keys. */
  private static KeyPicker shuffled(Share share, long keys) {
    Walk walk = new Walk(share.firstPick(), 1, keys);
    Shuffle forWrites = new Shuffle(keys, share.stageSeed());
    Shuffle forReads = new Shuffle(keys, ~share.stageSeed());
    return write -> (write ? forWrites : forReads).apply(walk.pick(write));
  }

  /** Steps through the key space and starts over at its end. */
  private static final class Walk implements KeyPicker {
    private final long stride;
    private final long keys;
    private long next;

    Walk(long first, long stride, long keys) {
      this.next = first % keys;
      this.stride = stride % keys;
      this.keys = keys;
    }

    @Override
    public long pick(boolean write) {
      long index = next;
      next += index + stride >= keys ? stride - keys : stride;
      return index;
    }
  }

  /**
   * Zipf by age over the thread's own inserts and then the loaded keys. Other threads' inserts are
   * left out, since which of them exist would depend on timing.
   */
  private static final class Latest implements KeyPicker {
    private final Share share;
    private final Rng rng;
    private final long keys;
    private final long firstInsert;
    private final Zipf zipf;
    private long inserts;
    private boolean own;

    Latest(Share share, Rng rng, long keys, double exponent) {
      this.share = share;
      this.rng = rng;
      this.keys = keys;
      this.firstInsert = share.firstInsert();
      this.zipf = new Zipf(keys, exponent);
    }

    @Override
    public long pick(boolean write) {
      long age = zipf.next(rng);
      own = age <= inserts;
      return own ? firstInsert + (inserts - age) * share.phase().threads() : keys - (age - inserts);
    }

    @Override
    public void inserted(long count) {
      inserts = count;
      zipf.resize(keys + count);
    }

    @Override
    public boolean pickedOwnWrite() {
      return own;
    }
  }

  /**
   * Mostly a key that the thread has used, else a new one. Its n-th new key is a function of n, so
   * none is stored. Beside reads, every write takes a new key and reads reuse the written ones.
   */
  private static final class Reuse implements KeyPicker {
    private final Rng rng;
    private final long keys;
    private final long seed;
    private final boolean readsFollowWrites;
    private long used;
    private boolean reused;

    Reuse(Share share, Rng rng, long keys) {
      Mix mix = share.phase().mix();
      this.rng = rng;
      this.keys = keys;
      this.seed = Rng.derive(share.threadSeed(), 2);
      this.readsFollowWrites =
          mix.has(Operation.PUT, Operation.MERGE)
              && mix.weights().keySet().stream()
                  .anyMatch(
                      each -> each.reads() && !each.writes() && each != Operation.GET_MISSING);
    }

    @Override
    public long pick(boolean write) {
      reused = used > 0 && !(readsFollowWrites && write) && rng.unit() < REUSED_SHARE;
      if (!reused && readsFollowWrites && !write) {
        return rng.below(keys);
      }
      return Rng.reduce(Rng.derive(seed, reused ? rng.below(used) : used++), keys);
    }

    @Override
    public boolean pickedOwnWrite() {
      return reused && readsFollowWrites;
    }
  }
}
