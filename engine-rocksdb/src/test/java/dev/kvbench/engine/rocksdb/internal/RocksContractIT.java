package dev.kvbench.engine.rocksdb.internal;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.kvbench.api.StoreOptions;
import dev.kvbench.internal.contract.Check;
import dev.kvbench.internal.contract.Contract;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class RocksContractIT {
  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> keepsTheContract() {
    return tests(Contract.slow("rocksdb", StoreOptions.defaults()));
  }

  @TestFactory
  Stream<DynamicTest> keepsItWithoutTheGlue() {
    StoreOptions plain = StoreOptions.defaults().with("native-glue", "off");
    return tests(Contract.all("rocksdb", plain.with("transactions", "on")));
  }

  private Stream<DynamicTest> tests(List<Check> checks) {
    return checks.stream().map(check -> dynamicTest(check.name(), () -> check.run(folder)));
  }
}
