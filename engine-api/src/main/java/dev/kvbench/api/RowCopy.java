package dev.kvbench.api;

import dev.kvbench.api.spi.EngineCursor;
import dev.kvbench.api.spi.EngineSession;
import dev.kvbench.api.spi.EngineStore;
import dev.kvbench.api.spi.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Emulates a backup by copying the rows into a new store. */
final class RowCopy {
  private static final int PAGE_ROWS = 1024;

  private RowCopy() {}

  static void run(Terms terms, EngineStore from, Path directory) {
    try {
      Files.createDirectory(directory);
    } catch (IOException e) {
      throw new KvException("cannot create " + directory + ": " + e, e);
    }
    EngineStore copy = terms.engine().open(directory, optionsOfCopy(terms.options()));
    try {
      EngineSession reader = from.session();
      try {
        EngineSession writer = copy.session();
        try {
          copy(reader.cursor(), writer);
        } finally {
          writer.close();
        }
      } finally {
        reader.close();
      }
    } finally {
      copy.close();
    }
  }

  /** An option of the engine's own could name a file or bucket that the live store is using. */
  private static StoreOptions optionsOfCopy(StoreOptions live) {
    StoreOptions options = StoreOptions.defaults();
    for (Map.Entry<String, String> setting : live.common().entrySet()) {
      options = options.prefer(setting.getKey(), setting.getValue());
    }
    String library = live.engineOptions().get("library");
    return library == null ? options : options.with("library", library);
  }

  private static void copy(EngineCursor cursor, EngineSession writer) {
    try {
      Rows rows = new Rows();
      Batch batch = new Batch();
      boolean more = cursor.seek(new Bytes(), PAGE_ROWS, rows.cleared());
      while (rows.size() > 0) {
        batch.clear();
        while (rows.next()) {
          batch.put(rows.key(), rows.value());
        }
        writer.write(batch.packed(), batch.packedLength(), batch.size());
        Page page = rows.cleared();
        more = more && cursor.next(PAGE_ROWS, page);
      }
    } finally {
      cursor.close();
    }
  }
}
