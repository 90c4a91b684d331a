package dev.kvbench.engine.tidesdb.internal;

import dev.kvbench.api.KvException;
import java.util.StringJoiner;

/** Turns one store's result codes into exceptions that name the first cause. */
record Failures(Library library, long store) {
  static final int INVALID_ARGUMENTS = -2;
  static final int NOT_FOUND = -3;
  static final int CONFLICT = -7;

  private static final int IO = -4;
  private static final int LOCKED = -12;
  private static final int MALFORMED_BATCH = -100;

  /** Returns a result that is not negative, and throws for any other. */
  long check(String action, long result) {
    if (result < 0) {
      throw new KvException(describe(action, (int) result));
    }
    return result;
  }

  /** Must be called on the thread that got the code, and before the store is closed. */
  String describe(String action, int code) {
    Glue glue = library.glue();
    StringJoiner message = new StringJoiner("; ", "TidesDB cannot " + action + ": ", "");
    String systemError = glue.kvb_system_error();
    if (code == MALFORMED_BATCH) {
      return message.add("the batch is cut short or has a write of an unknown kind").toString();
    }
    message.add(glue.kvb_describe_error(library.address(), code) + " (code " + code + ")");
    byte[] text = new byte[1024];
    glue.kvb_first_error(store, text, text.length);
    String logged = Library.text(text);
    if (!logged.isEmpty()) {
      message.add("the first error in its log is: " + logged);
    }
    if (systemError != null && !logged.contains(systemError)) {
      message.add("the system said: " + systemError);
    }
    if ((code == IO || code == LOCKED) && glue.kvb_lacks_descriptors(store) != 0) {
      message.add(
          "it has more files than it may keep open ("
              + Math.round(glue.kvb_setting(store, Field.MAX_OPEN_SSTABLES.key()))
              + "), so raise max_open_sstables and, if need be, ulimit -n");
    }
    return message.toString();
  }
}
