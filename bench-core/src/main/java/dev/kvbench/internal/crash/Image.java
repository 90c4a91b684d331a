package dev.kvbench.internal.crash;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.process.JvmCommand;
import dev.kvbench.internal.process.Stopped;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * An ext4 image on a loop device, mounted in a private namespace. A shell keeps that namespace
 * until its input closes, as it does however this process ends. The kernel then unmounts the image
 * and frees the device.
 */
final class Image implements Disk {
  /** The file is sparse. */
  private static final long BYTES = 16L << 30;

  private static final int MOST_COPIES = 100;
  private static final int COPY_PAUSE_MILLIS = 50;

  /** It prints the device's number, and then syncs the image's file system for each line. */
  private static final String HOLDER =
      """
      mount --no-mtab -t ext4 -o loop,noinit_itable "$1" "$2" && mountpoint -d "$2" || exit
      while read -r line; do sync -f "$2" && echo || exit; done
      """;

  private final Path file;
  private final Path mountPoint;
  private final Process holder;
  private final BufferedReader answers;
  private final Path counters;

  private Image(Path file, Path mountPoint) throws IOException {
    this.file = file;
    this.mountPoint = mountPoint;
    // In a session of its own, Ctrl-C does not take the image from under the test.
    holder =
        new ProcessBuilder(
                "setsid",
                "unshare",
                "--mount",
                "--propagation",
                "private",
                "sh",
                "-c",
                HOLDER,
                "kvbench-image",
                file.toString(),
                mountPoint.toString())
            .redirectErrorStream(true)
            .start();
    answers = holder.inputReader(UTF_8);
    String device = String.valueOf(answers.readLine());
    if (!device.matches("\\d+:\\d+")) {
      holder.getOutputStream().close();
      throw new IllegalArgumentException(
          "--power-cut cannot mount its image, which needs loop devices and the right to mount (in a container, --privileged): "
              + Names.oneLine(device + " " + answers.lines().collect(Collectors.joining(" "))));
    }
    counters = Path.of("/sys/dev/block", device, "stat");
  }

  /** Makes an empty file system beside {@code mountPoint}, and mounts it there. */
  static Image create(Path mountPoint) throws IOException {
    Path file = Files.createFile(mountPoint.resolveSibling("image"));
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(BYTES);
    }
    run("mkfs.ext4", "-q", "-E", "lazy_itable_init=1,lazy_journal_init=1", file.toString());
    return new Image(file, mountPoint);
  }

  @Override
  public void prepare(JvmCommand command) {
    command
        .wrapper()
        .addAll(List.of("nsenter", "--target", Long.toString(holder.pid()), "--mount", "--wd"));
  }

  @Override
  public void writeBack() {
    try {
      holder.getOutputStream().write('\n');
      holder.getOutputStream().flush();
      String answer = answers.readLine();
      if (!"".equals(answer)) {
        throw new IOException("cannot sync the image: " + answer);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The file lacks the mount's dirty pages. A copy is of one moment only if no write came. */
  @Override
  public Image afterwards() throws IOException {
    Path copy = file.resolveSibling("copy");
    try {
      for (int attempt = 0; attempt < MOST_COPIES; attempt++) {
        Writes before = writes();
        run("cp", "--sparse=always", file.toString(), copy.toString());
        if (before.done > 0 && before.inFlight == 0 && before.equals(writes())) {
          return new Image(copy, mountPoint);
        }
        Thread.sleep(COPY_PAUSE_MILLIS);
      }
    } catch (InterruptedException e) {
      throw new Stopped();
    }
    throw new IOException(
        "cannot copy the image: " + counters + " never showed its device at rest");
  }

  private record Writes(long done, long inFlight) {}

  private Writes writes() throws IOException {
    String[] fields = Files.readString(counters).strip().split(" +", -1);
    return new Writes(Long.parseLong(fields[4]), Long.parseLong(fields[8]));
  }

  @Override
  public void close() throws IOException {
    holder.getOutputStream().close();
    holder.onExit().join();
    answers.close();
  }

  private static void run(String... command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder("setsid").redirectErrorStream(true);
    builder.command().addAll(List.of(command));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(command[0] + " failed: " + Names.oneLine(output));
    }
  }
}
