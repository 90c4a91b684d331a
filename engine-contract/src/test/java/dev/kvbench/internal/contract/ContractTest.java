package dev.kvbench.internal.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.kvbench.api.StoreOptions;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ContractTest {
  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> anEngineWithoutFaultsPassesEveryCheck() {
    return Contract.all("faulty", StoreOptions.defaults()).stream()
        .map(check -> dynamicTest(check.name(), () -> check.run(folder)));
  }

  @ParameterizedTest
  @EnumSource
  void aFaultFailsItsCheckAndLeavesNoFiles(Fault fault) {
    assertThatThrownBy(() -> catcherOf(fault).run(folder)).isInstanceOf(AssertionError.class);
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          DROPS_OVERWRITE                     | a get of 'a': the value is 'first', not 'a longer second'
          CLOSE_LOSES_WRITES                  | after the store had been reopened: a get of .*
          DELETE_FAILS                        | a delete of 'never written': out of luck
          REUSED_SEEK_LANDS_LATE_IN_2000_ROWS | before any flush: on a reused cursor, last sent to 'key.*: a seek to 'key.*: key 0 is 'key.*
          LOSES_ONE_MERGE_IN_10000            | merge \\d+, of '.*' into 'key\\d+', was acknowledged and is not in the value
          MULTI_GET_SORTS                     | a multi-get of 12 keys: answer 0, for 'key0000007', is .*
          BACKWARD_MISSES_LOWER_BOUND         | backward over .'key0000000', the end.: .* is absent, not 'key0000000'
          RANGE_DELETE_STRIKES_AGAIN          | .*reopened, and after a range delete of .'key0000002', 'key0000008'.: a get of 'key0000003'.*
          """)
  void aFailureNamesTheCallItsInputAndWhatWentBefore(Fault fault, String message) {
    assertThatThrownBy(() -> catcherOf(fault).run(folder)).hasMessageMatching(message);
  }

  @Test
  void theRulesOfAnUnsupportedAbilityAreSkippedWithItsReason() {
    StoreOptions options = StoreOptions.defaults().with("without", "TRANSACTION");

    assertThat(Contract.all("faulty", options)).noneMatch(ContractTest::isAboutTransactions);
    assertThat(Contract.withSkipped("faulty", options))
        .filteredOn(check -> check.whySkipped() != null)
        .isNotEmpty()
        .allMatch(ContractTest::isAboutTransactions)
        .extracting(Check::whySkipped)
        .containsOnly("faulty will not");
  }

  private static boolean isAboutTransactions(Check check) {
    return check.name().contains("transaction");
  }

  private static Check catcherOf(Fault fault) {
    return Contract.all("faulty", StoreOptions.defaults().with("library", fault.name())).stream()
        .filter(each -> each.name().startsWith(fault.caughtBy()))
        .findFirst()
        .orElseThrow();
  }
}
