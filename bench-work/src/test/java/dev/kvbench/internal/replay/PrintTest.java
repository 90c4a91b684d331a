package dev.kvbench.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Bytes;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PrintTest {
  @Test
  void twoPrintsGiveThePrintOfTheirBytesJoined() {
    Random random = new Random(1);
    Print print = new Print();
    for (int i = 0; i < 500; i++) {
      byte[] whole = new byte[random.nextInt(1 << random.nextInt(18))];
      random.nextBytes(whole);
      int cut = random.nextInt(whole.length + 1);
      long head = print.of(new Bytes().wrap(whole, 0, cut));
      long tail = print.of(new Bytes().wrap(whole, cut, whole.length - cut));
      assertThat(Print.joined(head, tail)).isEqualTo(print.of(Bytes.of(whole)));
    }
  }
}
