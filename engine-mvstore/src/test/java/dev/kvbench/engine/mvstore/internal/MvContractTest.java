package dev.kvbench.engine.mvstore.internal;

import dev.kvbench.api.StoreOptions;
import dev.kvbench.internal.contract.Contract;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class MvContractTest {
  @TestFactory
  Stream<DynamicTest> keepsTheContract(@TempDir Path folder) {
    return Contract.quick("mvstore", StoreOptions.defaults()).stream()
        .map(check -> DynamicTest.dynamicTest(check.name(), () -> check.run(folder)));
  }
}
