package dev.kvbench.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.internal.Tap;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TapTest {
  private static final List<String> CALLS = new ArrayList<>();

  /** Keeps the names of a session's calls. */
  public static final class Naming implements Tap, Tap.Recording {
    @Override
    public Recording start(String options, EngineStore store, Path directory) {
      return this;
    }

    @Override
    public EngineSession around(EngineSession session) {
      InvocationHandler naming =
          (proxy, method, arguments) -> {
            CALLS.add(method.getName());
            return method.invoke(session, arguments);
          };
      return (EngineSession)
          Proxy.newProxyInstance(
              getClass().getClassLoader(), new Class<?>[] {EngineSession.class}, naming);
    }
  }

  @Test
  void aTapHearsTheApplicationsCallsAndNotTheirEmulation(@TempDir Path folder) {
    try (KvStore store = KvStore.open("map", folder, StoreOptions.defaults().withRecording("on"))) {
      assertThat(store.support(Ability.DELETE_RANGE).note()).contains("no range delete");
      store.put(new byte[1], new byte[1]);
      store.deleteRange(KeyRange.all());
      assertThat(store.multiGet(List.of(new byte[1]))).containsOnlyNulls();
      assertThat(CALLS).containsExactly("put", "deleteRange", "multiGet");
    }
  }
}
