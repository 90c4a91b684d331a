package dev.kvbench.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.spi.Engine;
import dev.kvbench.api.spi.EngineStore;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EnginesTest {
  /** An engine whose native library is missing. */
  public static class Unloadable implements Engine {
    @Override
    public String name() {
      return "unloadable";
    }

    @Override
    public EngineInfo describe(StoreOptions options) {
      throw new ExceptionInInitializerError(new UnsatisfiedLinkError("libgone.so is missing"));
    }

    @Override
    public EngineStore open(Path directory, StoreOptions options) {
      throw new AssertionError("an engine that did not load was opened");
    }
  }

  /** An engine that fails before it can give its name. */
  public static final class Unbuildable extends Unloadable {
    public Unbuildable() {
      throw new IllegalStateException("broken");
    }
  }

  @Test
  void brokenProvidersDoNotHideTheOnesAfterThem() {
    assertThat(Engines.names()).contains("able", "map", "unloadable");
  }

  @Test
  void aLibraryThatCannotLoadIsReportedByItsRootCauseAndLeavesNoDirectory(@TempDir Path folder) {
    assertThatThrownBy(() -> KvStore.open(" Unloadable ", folder.resolve("store")))
        .isInstanceOf(KvException.class)
        .hasMessageContainingAll("cannot load unloadable", "libgone.so is missing");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anUnknownEngineGetsTheNearestNameAndTheBrokenProviders() {
    assertThatThrownBy(() -> Engines.describe("unlodable", StoreOptions.defaults()))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("did you mean 'unloadable'")
        .satisfies(e -> assertThat(e.getSuppressed()).isNotEmpty());
  }
}
