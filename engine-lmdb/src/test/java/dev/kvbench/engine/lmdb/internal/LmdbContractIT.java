package dev.kvbench.engine.lmdb.internal;

import dev.kvbench.api.StoreOptions;
import dev.kvbench.internal.contract.Check;
import dev.kvbench.internal.contract.Contract;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class LmdbContractIT {
  @TestFactory
  Stream<DynamicTest> keepsTheContract(@TempDir Path folder) {
    return tests(Contract.slow("lmdb", StoreOptions.defaults()), folder);
  }

  @TestFactory
  Stream<DynamicTest> keepsItWithoutTheGlue(@TempDir Path folder) {
    return tests(
        Contract.quick("lmdb", StoreOptions.defaults().with("native-glue", "off")), folder);
  }

  private static Stream<DynamicTest> tests(List<Check> checks, Path folder) {
    return checks.stream()
        .map(check -> DynamicTest.dynamicTest(check.name(), () -> check.run(folder)));
  }
}
