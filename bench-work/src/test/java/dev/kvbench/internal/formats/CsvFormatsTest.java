package dev.kvbench.internal.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvFormatsTest {
  @Test
  void twittersRequestsArePaddedAndSpreadOverTheirSecond() throws IOException {
    Heard heard = Heard.of(Samples.TWITTER);
    assertThat(heard.format).isEqualTo("Twitter");
    assertThat(heard.calls)
        .containsExactly(
            "get ab   #20", "get cd absent", "put cd #9", "merge cd #3", "delete ab  ");
    assertThat(heard.micros).containsExactly(0L, 250_000L, 500_000L, 750_000L, 2_000_000L);
    assertThat(heard.threads).containsExactly(0, 1, 1, 0, 2);
    assertThat(heard.lacksRows).isTrue();
    assertThat(heard.notes)
        .contains("padded", "spread evenly", "Nothing expires", "puts that succeed");
  }

  @Test
  void metasLinesAreRepeated() throws IOException {
    Heard heard = Heard.of(Samples.META);
    assertThat(heard.format).isEqualTo("Meta");
    assertThat(heard.calls)
        .containsExactly(
            "get aa  #8", "get aa  #8", "get aa  #8", "get bb absent", "put bb #14", "delete aa ");
    assertThat(heard.micros).endsWith(750_000L, 1_000_000L, 1_500_000L);
  }

  @Test
  void metasOlderColumnsHaveNoTimes() throws IOException {
    Heard heard = Heard.of("key,op,size,op_count,key_size\n12,SET,5,2,2\n");
    assertThat(heard.calls).containsExactly("put 12 #5", "put 12 #5");
    assertThat(heard.micros).containsOnly(0L);
    assertThat(heard.notes).contains("no times");
  }

  @Test
  void aPlainCsvHoldsEveryKindOfCall() throws IOException {
    Heard heard = Heard.of(Samples.PLAIN);
    assertThat(heard.format).isEqualTo("CSV");
    assertThat(heard.calls)
        .containsExactly(
            "put a,é=1 & delete 1:b",
            "get a #12 & get b absent",
            "get c",
            "merge c #30",
            "delete_range c..e",
            "walk a up ..m rows 5",
            "walk m down a.. rows ?");
    assertThat(heard.micros).startsWith(0L, 500_000L, 1_000_000L);
    assertThat(heard.threads).startsWith(0, 1, 0);
  }

  @Test
  void twoColumnsAreEnoughAndTheRestIsSaid() throws IOException {
    Heard heard = Heard.of("Operation,Key Hex,latency\nSET,0x6162,3\nget,6162");
    assertThat(heard.calls).containsExactly("put ab #100", "get ab");
    assertThat(heard.notes).contains("100 bytes", "no times", "not used: 'latency'");
  }

  @ParameterizedTest
  @CsvSource({
    "time, 2026-01-31T12:00:00Z, 2026-01-31T13:00:00.25+01:00",
    "timestamp, 2026-01-31 12:00:00, 2026-01-31 12:00:00.250",
    "time_ms, 1769860800000, 1769860800250",
    "time, 1E-03, 2.51e-1",
    "time_ns, 1769860800000000000, 1769860800250000000"
  })
  void timesAreNumbersOrDates(String column, String first, String second) throws IOException {
    Heard heard =
        Heard.of(
            "op,key,%s\nget,a,%s\nget,a,%s\nget,a,%s\n".formatted(column, first, second, first));
    assertThat(heard.micros).containsExactly(0L, 250_000L, 250_000L);
    assertThat(heard.notes).contains("Time goes back at 1 ");
  }

  @Test
  void timesBetweenSemicolonsMayHaveADecimalComma() throws IOException {
    assertThat(Heard.of("op;key;time\nget;a;1,25\nget;a;1,5\n").micros)
        .containsExactly(0L, 250_000L);
  }

  @Test
  void aFileAsSpreadsheetsSaveItReadsTheSame() throws IOException {
    String clean = "op,key,size\nput,é,5\nget,é,\n";
    for (byte[] saved :
        List.of(
            Samples.of("\uFEFF" + clean.replace("\n", "\r\n")),
            Samples.of(clean.replace(",", ", ").replace("5", "5.0")),
            Samples.of("My log\n\n" + clean.replace(',', ';') + ";;\n"),
            ("\uFEFF" + clean.replace(',', '\t')).getBytes(UTF_16LE))) {
      assertThat(Heard.of(saved).calls).containsExactly("put é #5", "get é");
    }
    assertThatThrownBy(() -> Heard.of(clean.getBytes(ISO_8859_1)))
        .hasMessageStartingWith("line 2: key is not UTF-8");
  }

  @Test
  void aTornLastLineIsOnlyANote() throws IOException {
    Heard heard = Heard.of(Samples.TWITTER + "9,ab,4");
    assertThat(heard.calls).hasSize(5);
    assertThat(heard.notes).contains("The last line, 6, is torn");
    assertThat(Heard.of("op,key,size\nget,a,\nput,b").calls).containsExactly("get a");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          op,key/get,a/fetch,b/           | line 3: op must be get, put
          op,key/get,/                    | line 2: key is empty
          op,key/get,a,b/                 | line 2: it has 3 fields and the header has 2
          op,key/get,"a/get,b/get,c/      | line 2: a quote
          op,key,key_hex/                 | line 1: the header has both key and key_hex
          op,key_hex/get,abc/             | line 2: key_hex must be pairs of hex digits
          op,key,size/put,a,99999999999/  | line 2: size must be from 0 to 67108864
          op,key,time/get,a,01.02.2026/   | line 2: time must be a number
          op,key,time/get,a,1769860800000/| name its unit with the column time_ms
          op,key,batch/get,a,1/put,a,1/   | line 3: a batch must be all writes or all gets
          1,a,1,1,1,get,0/1,a,1/          | line 2: it has 3 fields, and Twitter's format has 7
          name,price/tea,3/               | line 1: not a trace
          """)
  void badInputGetsItsLineAndCause(String file, String message) {
    assertThatThrownBy(() -> Heard.of(file.replace('/', '\n')))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }
}
