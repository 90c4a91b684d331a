package dev.kvbench.internal.crash;

import dev.kvbench.internal.launch.Surrounding;
import dev.kvbench.internal.process.JvmCommand;
import java.io.Closeable;
import java.io.IOException;

/** Where a writer's store lies. The defaults are a plain folder, which a kill leaves as it is. */
interface Disk extends Surrounding, Closeable {
  /** A plain folder. */
  Disk FOLDER = new Disk() {};

  @Override
  default void prepare(JvmCommand command) {}

  /** Does what the kernel does now and then: writes the dirty pages to the device. */
  default void writeBack() {}

  /** Returns what the crash leaves, once the writer is dead. */
  default Disk afterwards() throws IOException {
    return this;
  }

  @Override
  default void close() throws IOException {}
}
