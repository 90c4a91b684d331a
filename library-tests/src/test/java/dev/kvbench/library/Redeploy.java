package dev.kvbench.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.Batch;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Acts as a server that deploys an application twice, the first time on an interrupted thread, and
 * prints what each deployment and another process get. The arguments are engines.
 */
final class Redeploy {
  private Redeploy() {}

  public static void main(String[] engines) throws Exception {
    Function<String[], Object> first = deploy();
    List<AutoCloseable> open = new ArrayList<>();
    for (String engine : engines) {
      Thread.currentThread().interrupt();
      open.add((AutoCloseable) first.apply(new String[] {"first", engine, engine}));
      System.out.println(engine + " still interrupted: " + Thread.interrupted());
    }
    Function<String[], Object> second = deploy();
    for (String engine : engines) {
      second.apply(new String[] {"second", engine, engine});
      ((AutoCloseable) second.apply(new String[] {"beside", engine, engine + "-2"})).close();
    }
    List<String> flags =
        List.of("-Dkvbench.native.dir=" + System.getProperty("java.io.tmpdir") + "/visit");
    System.out.println(Child.start(Path.of("."), List.of(), flags, Visit.class, engines).output());
    for (AutoCloseable store : open) {
      store.close();
    }
    for (String engine : engines) {
      ((AutoCloseable) second.apply(new String[] {"after", engine, engine})).close();
    }
  }

  @SuppressWarnings("unchecked")
  private static Function<String[], Object> deploy() throws Exception {
    List<URL> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      classPath.add(Path.of(entry).toUri().toURL());
    }
    ClassLoader loader =
        new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    Thread.currentThread().setContextClassLoader(loader);
    return (Function<String[], Object>)
        loader.loadClass(Application.class.getName()).getConstructor().newInstance();
  }

  /**
   * Given a label, an engine and a directory, adds a row named by the label and returns the store.
   */
  public static final class Application implements Function<String[], Object> {
    @Override
    public Object apply(String[] order) {
      String who = order[0] + " " + order[1];
      try {
        KvStore store = KvStore.open(order[1], Path.of(order[2]));
        store.write(new Batch().put(order[0].getBytes(UTF_8), new byte[0]));
        long rows = store.scan(new byte[0], 9, (key, value) -> {});
        System.out.println(
            who + " has " + rows + " rows; glue " + store.settings().get("native-glue"));
        return store;
      } catch (KvException e) {
        System.out.println(who + " refused: " + e.getMessage());
        return (AutoCloseable) () -> {};
      }
    }
  }
}
