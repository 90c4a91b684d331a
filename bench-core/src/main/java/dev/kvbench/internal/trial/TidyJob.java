package dev.kvbench.internal.trial;

import dev.kvbench.internal.machine.NativeHeap;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;

/** Frees what a trial left in its JVM, which the next would get without growing. */
record TidyJob() implements Job<Boolean> {
  @Override
  public Boolean run(Link link) {
    System.gc();
    NativeHeap.trim();
    return true;
  }
}
