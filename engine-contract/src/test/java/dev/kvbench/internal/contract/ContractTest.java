package dev.kvbench.internal.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.kvbench.api.StoreOptions;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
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
    Check check =
        Contract.all("faulty", StoreOptions.defaults().with("library", fault.name())).stream()
            .filter(each -> each.name().startsWith(fault.caughtBy()))
            .findFirst()
            .orElseThrow();

    assertThatThrownBy(() -> check.run(folder)).isInstanceOf(AssertionError.class);
    assertThat(folder).isEmptyDirectory();
  }
}
