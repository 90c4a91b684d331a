package dev.kvbench.internal.trial;

import dev.kvbench.internal.process.Stopped;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Gives the machine to one trial of a round at a time. All trials work side by side until they ask
 * for a turn, and again once all have been measured. A turn begins only when all others wait.
 */
final class Floor {
  private static final double DONE = Double.POSITIVE_INFINITY;

  private final List<Seat> seats = new ArrayList<>();

  /** More trials at work than cores would starve their warm-ups, which go by the clock. */
  private int freeCores;

  Floor(int cores) {
    freeCores = cores;
  }

  /** Adds a trial, before any has begun. */
  synchronized Seat seat() {
    Seat seat = new Seat();
    seats.add(seat);
    return seat;
  }

  /** One trial's place. Waiting ends with {@link Stopped} if the thread is interrupted. */
  final class Seat {
    private double progress;
    private boolean waits;
    private boolean hasCore;

    /** Waits for a core, on which to do work that is not measured. */
    void begin() {
      synchronized (Floor.this) {
        await(() -> freeCores > 0);
        freeCores--;
        hasCore = true;
      }
    }

    /** Waits for a turn. It goes to whoever has the least progress, and then by seat. */
    void awaitTurn(double reached) {
      synchronized (Floor.this) {
        stop(reached);
        await(() -> seats.stream().allMatch(seat -> seat.waits) && next() == this);
        waits = false;
      }
    }

    /** Takes no more turns, and waits until nobody else does. */
    void awaitAllMeasured() {
      synchronized (Floor.this) {
        leave();
        await(() -> next().progress == DONE);
        begin();
      }
    }

    /** Takes no more turns. */
    void leave() {
      synchronized (Floor.this) {
        stop(DONE);
      }
    }

    private void stop(double reached) {
      progress = reached;
      waits = true;
      freeCores += hasCore ? 1 : 0;
      hasCore = false;
      Floor.this.notifyAll();
    }
  }

  private Seat next() {
    return seats.stream().min(Comparator.comparingDouble(seat -> seat.progress)).orElseThrow();
  }

  private synchronized void await(BooleanSupplier condition) {
    try {
      while (!condition.getAsBoolean()) {
        wait();
      }
    } catch (InterruptedException e) {
      throw new Stopped();
    }
  }
}
