package dev.kvbench.internal.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.KvException;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class FirstCauseTest {
  @Test
  void aWrappedFailureNamesItsRoot() {
    Throwable root = new IOException("File too large");
    assertThat(JobFailure.of(new KvException("db is closed", new RuntimeException(root))).reason())
        .isEqualTo("db is closed; caused by java.io.IOException: File too large");
    assertThat(JobFailure.of(new KvException("put: File too large", root)).reason())
        .isEqualTo("put: File too large");
  }

  @Test
  void theFirstDeathOfAThreadIsFound() {
    ChildLog log = new ChildLog();
    log.add("opened");
    assertThat(log.firstTrouble()).isEmpty();
    log.add("thread 'flusher' panicked at src/flush.rs:9:5:");
    log.add("no room");
    log.add("Exception in thread \"later\" java.lang.IllegalStateException");
    assertThat(log.firstTrouble())
        .contains("thread 'flusher' panicked at src/flush.rs:9:5:\nno room");
  }
}
