package dev.kvbench.internal.process;

import java.io.IOException;

/** The entry point of a child process: it runs the jobs that it is sent, one after another. */
public final class ChildMain {
  private ChildMain() {}

  /** Runs until the parent closes the standard input. */
  public static void main(String[] args) {
    Link link = new Link();
    new Thread(link::listen, "kvbench-listener").start();
    new Thread(link::tick, "kvbench-progress").start();
    while (true) {
      String line = link.nextJob();
      try {
        Job<?> job = Wire.decode(line, Job.class);
        link.succeed(Wire.encode(job.run(link)));
      } catch (IOException | RuntimeException | Error e) {
        e.printStackTrace(System.err);
        link.send(Wire.FAILURE, Wire.encode(JobFailure.of(e)));
      }
    }
  }
}
