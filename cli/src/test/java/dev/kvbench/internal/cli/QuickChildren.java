package dev.kvbench.internal.cli;

import dev.kvbench.internal.process.ChildProcess;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Starts child JVMs without the optimising compiler, where short trials spend most of their time.
 */
final class QuickChildren implements BeforeAllCallback, AfterAllCallback {
  @Override
  public void beforeAll(ExtensionContext context) {
    System.setProperty(ChildProcess.EXTRA_OPTION, "-XX:TieredStopAtLevel=1");
  }

  @Override
  public void afterAll(ExtensionContext context) {
    System.clearProperty(ChildProcess.EXTRA_OPTION);
  }
}
