package dev.kvbench.internal.process;

import java.util.Properties;
import org.slf4j.LoggerFactory;

/**
 * OSHI logs through SLF4J, which prints a warning if the application has no logger. A library must
 * not bring one, since it could displace the application's.
 */
public final class Logging {
  static final String VERBOSITY = "slf4j.internal.verbosity";

  private Logging() {}

  /** Starts SLF4J without that warning. Call it before OSHI is used. */
  public static synchronized void startQuietly() {
    Properties properties = System.getProperties();
    if (properties.putIfAbsent(VERBOSITY, "ERROR") == null) {
      LoggerFactory.getILoggerFactory();
      properties.remove(VERBOSITY);
    }
  }
}
