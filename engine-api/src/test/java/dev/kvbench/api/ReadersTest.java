package dev.kvbench.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kvbench.api.spi.BatchReader;
import dev.kvbench.api.spi.KeyReader;
import dev.kvbench.api.spi.Page;
import dev.kvbench.api.spi.Setting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReadersTest {
  private static final byte[] PUT_DELETE_MERGE = {
    0, 1, 0, 0, 0, 2, 0, 0, 0, 'a', 'x', 'y', 1, 1, 0, 0, 0, 0, 0, 0, 0, 'b', 2, 1, 0, 0, 0, 1, 0,
    0, 0, 'c', 'z'
  };

  private final BatchReader batch = new BatchReader();

  @Test
  void aBatchIsReadInItsOrderUpToItsLength() {
    assertThat(read(33)).containsExactly("PUT a xy", "DELETE b ", "MERGE c z");
    assertThat(batch.hasMerges()).isTrue();
    assertThat(read(22)).containsExactly("PUT a xy", "DELETE b ");
    assertThat(batch.hasMerges()).isFalse();
  }

  @Test
  void aBadBatchIsRefusedBeforeItsFirstWrite() {
    byte[] unknown = PUT_DELETE_MERGE.clone();
    unknown[22] = 7;
    assertThatIllegalArgumentException()
        .isThrownBy(() -> batch.wrap(unknown, 33))
        .withMessageContaining("unknown kind of write in a batch: 7");
    for (int length : new int[] {5, 25, 32}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> batch.wrap(PUT_DELETE_MERGE, length))
          .withMessageContaining("cut off");
    }
    assertThat(batch.next()).isFalse();
  }

  @Test
  void theKeysOfAMultiGetAreReadInTheirOrder() {
    Page packed = new Page();
    List<String> keys = List.of("b", "aa", "b");
    keys.forEach(key -> packed.addItem(Bytes.of(key.getBytes(UTF_8))));
    List<String> read = new ArrayList<>();
    for (KeyReader asked = new KeyReader().wrap(packed.array(), packed.length()); asked.next(); ) {
      read.add(string(asked.key()));
    }
    assertThat(read).isEqualTo(keys);
  }

  @Test
  void enginesKnowEveryCommonSetting() {
    assertThat(Arrays.stream(Setting.values()).map(Setting::key))
        .containsExactlyElementsOf(StoreOptions.defaults().common().keySet());
  }

  private List<String> read(int length) {
    List<String> writes = new ArrayList<>();
    for (batch.wrap(PUT_DELETE_MERGE, length); batch.next(); ) {
      writes.add(batch.kind() + " " + string(batch.key()) + " " + string(batch.value()));
    }
    return writes;
  }

  private static String string(Bytes bytes) {
    return new String(bytes.toArray(), UTF_8);
  }
}
