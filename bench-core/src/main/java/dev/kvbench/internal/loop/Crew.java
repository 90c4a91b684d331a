package dev.kvbench.internal.loop;

import static java.util.Objects.requireNonNull;

import com.sun.management.ThreadMXBean;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.scenario.Operation;
import java.lang.management.ManagementFactory;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Phaser;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The threads of one stage. They prepare, wait on a barrier, and then run together. */
public final class Crew {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /**
   * A stage takes over the threads of the one before. A new thread would get another of malloc's
   * arenas, and as it refilled the engine's cache the process would grow by the size of that cache.
   */
  private static final Executor POOL =
      new ThreadPoolExecutor(
          0, Integer.MAX_VALUE, 1, TimeUnit.DAYS, new SynchronousQueue<>(), Crew::daemon);

  /** Each try takes some tenths of a millisecond from the threads. */
  private static final long RETRY_NANOS = 8_000_000;

  private final Clock clock;
  private final List<Member> members;
  private final Phaser barrier;
  private final AtomicBoolean stop = new AtomicBoolean();
  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private final AtomicInteger running;
  private final Set<Thread> working = ConcurrentHashMap.newKeySet();
  private volatile long startNanos;
  private volatile @Nullable Slices slices;

  private Crew(Stage stage) {
    int threads = stage.phase().threads();
    clock = stage.clock();
    barrier = new Phaser(threads + 1);
    running = new AtomicInteger(threads);
    members = IntStream.range(0, threads).mapToObj(thread -> new Member(stage, thread)).toList();
  }

  /** Starts the threads, and returns when all are waiting for {@link #run()}. */
  public static Crew ready(Stage stage) {
    return ready(stage, () -> {});
  }

  /** Does the same, and has each thread run {@code first} before it prepares. */
  public static Crew ready(Stage stage, Runnable first) {
    Crew crew = new Crew(stage);
    crew.members.forEach(member -> POOL.execute(() -> member.run(first)));
    crew.barrier.arriveAndAwaitAdvance();
    return crew;
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "kvbench-worker");
    thread.setDaemon(true);
    return thread;
  }

  /** Returns the operations completed so far. May be called from any thread. */
  public long completed() {
    long sum = 0;
    for (Member member : members) {
      sum += member.worker == null ? 0 : member.worker.completed();
    }
    return sum;
  }

  /** Runs the stage to its end. */
  public StageOutcome run() {
    work();
    return finish();
  }

  /**
   * Makes the threads of an unpaced stage take a break after each slice of time, while {@code
   * inBreak} runs on the thread that called {@link #work}. The breaks are in no figure.
   */
  public void slice(SliceLengths lengths, Runnable inBreak) {
    slices = new Slices(clock, members.size(), lengths, inBreak);
  }

  /** Has the threads end soon, with the rest of their work undone. */
  public void stop() {
    stop.set(true);
  }

  /** Releases the threads and waits for them, or throws what the first to fail threw. */
  public void work() {
    release();
    if (!stop.get()) {
      ifSliced(Slices::lead);
    }
    join();
  }

  /**
   * Does the same, and calls {@code endSlice} after each slice of time, while the threads go on. If
   * that returns false, it is soon called again.
   */
  public void work(SliceLengths lengths, BooleanSupplier endSlice) {
    release();
    long wait = lengths.nanosAfter(0);
    while (!endsWithin(wait)) {
      wait = endSlice.getAsBoolean() ? lengths.nanosAfter(clock.nanos() - startNanos) : RETRY_NANOS;
    }
    join();
  }

  /** Returns whether a thread is one of the crew that still has work. */
  public boolean isWorking(Thread thread) {
    return working.contains(thread);
  }

  private void release() {
    startNanos = clock.nanos();
    barrier.arrive();
  }

  private boolean endsWithin(long nanos) {
    try {
      ended.get(nanos, TimeUnit.NANOSECONDS);
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (ExecutionException | InterruptedException e) {
      return true;
    }
  }

  private void join() {
    Throwable failure = ended.handle((none, thrown) -> thrown).join();
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure != null) {
      throw (RuntimeException) failure;
    }
  }

  /** Adds up what the threads did, which takes some milliseconds. */
  public StageOutcome finish() {
    Map<Operation, Meter> meters = new EnumMap<>(Operation.class);
    for (Member member : members) {

      member
          .worker()
          .tally()
          .meters()
          .forEach((operation, meter) -> meters.merge(operation, meter, Meter::add));
    }
    meters.values().removeIf(meter -> meter.samples() == 0);
    return new StageOutcome(
        members.stream().mapToLong(member -> member.endNanos).max().orElseThrow() - startNanos,
        sum(member -> member.endNanos - member.beginNanos),
        sum(member -> member.worker().tally().harnessNanos()),
        completed(),
        meters,
        sum(member -> member.worker().tally().submittedBytes()),
        sum(member -> member.worker().tally().returnedBytes()),
        sum(member -> member.allocatedBytes));
  }

  private void ifSliced(Consumer<Slices> action) {
    Optional.ofNullable(slices).ifPresent(action);
  }

  private long sum(ToLongFunction<Member> figure) {
    return members.stream().mapToLong(figure).sum();
  }

  private final class Member {
    private final Stage stage;
    private final int thread;
    private @Nullable Worker worker;
    private long beginNanos;
    private long endNanos;
    private long allocatedBytes;

    Member(Stage stage, int thread) {
      this.stage = stage;
      this.thread = thread;
    }

    Worker worker() {
      return requireNonNull(worker);
    }

    void run(Runnable first) {
      try {
        first.run();
        working.add(Thread.currentThread());
        worker = new Worker(stage, thread);
        barrier.arriveAndAwaitAdvance();
        barrier.arriveAndAwaitAdvance();
        long allocatedBefore = THREADS.getCurrentThreadAllocatedBytes();
        beginNanos = clock.nanos();
        Slices sliced = slices;
        worker().run(startNanos, stop, sliced);
        endNanos = clock.nanos() - (sliced == null ? 0 : sliced.breakNanos());
        allocatedBytes = THREADS.getCurrentThreadAllocatedBytes() - allocatedBefore;
        // Its cursor would pin old files while the store settles.
        worker().close();
        working.remove(Thread.currentThread());
        ifSliced(Slices::leave);
        if (running.decrementAndGet() == 0) {
          ended.complete(null);
        }
      } catch (RuntimeException | Error e) {
        stop.set(true);
        ended.completeExceptionally(e);
        stage.work().abandon();
        barrier.forceTermination();
        ifSliced(Slices::abandon);
      }
    }
  }
}
