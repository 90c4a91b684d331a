package dev.kvbench.agent.internal.weave;

import static java.lang.invoke.MethodType.methodType;

import dev.kvbench.agent.internal.store.Stores;
import dev.kvbench.internal.trace.RecordOptions;
import java.lang.instrument.Instrumentation;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Binds each woven call to its hook, when it first runs. */
public final class Linker implements Function<Object[], CallSite> {
  private static final ClassValue<ClassLoader> LOADERS =
      new ClassValue<>() {
        @Override
        protected ClassLoader computeValue(Class<?> rocksDb) {
          return new HookLoader(rocksDb.getClassLoader());
        }
      };

  private final Stores stores;

  private Linker(Stores stores) {
    this.stores = stores;
  }

  /** Starts to weave, or says what is wrong with the options and returns null. */
  public static @Nullable Linker install(String options, Instrumentation instrumentation) {
    try {
      RecordOptions.parse(options);
    } catch (IllegalArgumentException e) {
      System.err.println(
          "kvbench: not recording: "
              + e.getMessage()
              + " (write -javaagent:kvbench-agent.jar=FILE[,OPTION=VALUE]...)");
      return null;
    }
    // A KvStore records itself, on any engine.
    System.getProperties().putIfAbsent("kvbench.record", options);
    instrumentation.addTransformer(new Weaver());
    return new Linker(new Stores(options));
  }

  /** Takes the arguments of {@link HookedMethod#bootstrap}. A call that fails to link is empty. */
  @Override
  public CallSite apply(Object[] site) {
    Class<?> owner = ((Lookup) site[0]).lookupClass();
    MethodType type = (MethodType) site[2];
    try {
      Class<?> hooks =
          LOADERS
              .get(Class.forName("org.rocksdb.RocksDB", false, owner.getClassLoader()))
              .loadClass(HookLoader.PACKAGE + "Hook");
      Object hook =
          hooks
              .getMethod("of", Stores.class, Action.class, String.class, MethodType.class)
              .invoke(
                  null,
                  stores,
                  Action.valueOf((String) site[3]),
                  owner.getSimpleName() + "." + site[4],
                  site[5]);
      Lookup lookup = MethodHandles.publicLookup();
      MethodHandle target =
          site[1].equals("before")
              ? lookup
                  .bind(hook, "before", methodType(Object[].class, Object[].class))
                  .asCollector(Object[].class, type.parameterCount())
              : lookup.bind(hook, "after", type);
      return new ConstantCallSite(target.asType(type));
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      stores.fail(e);
      return new ConstantCallSite(MethodHandles.empty(type));
    }
  }
}
