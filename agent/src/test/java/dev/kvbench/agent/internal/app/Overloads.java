package dev.kvbench.agent.internal.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.rocksdb.ColumnFamilyDescriptor;
import org.rocksdb.ColumnFamilyHandle;
import org.rocksdb.ColumnFamilyOptions;
import org.rocksdb.OptimisticTransactionDB;
import org.rocksdb.Options;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.Transaction;
import org.rocksdb.WriteOptions;

/** Calls every overload that its rocksdbjni has, and prints what a trace must hold for it. */
public final class Overloads {
  private static final Map<String, String> EVENTS =
      Map.of(
          "put", "PUT %s key value",
          "merge", "MERGE %s key value",
          "(singleD|d)elete|remove", "DELETE %s key",
          "deleteRange", "DELETE_RANGE %s key value",
          "get|getForUpdate", "GET %s key 5",
          "keyExists", "GET %s key -2",
          "multiGet.*", "GET %1$s key 5 +\nGET %1$s none -1");

  private final RocksDB db;
  private final ColumnFamilyHandle family;

  private Overloads(RocksDB db) throws Exception {
    this.db = db;
    ColumnFamilyOptions options = new ColumnFamilyOptions().setMergeOperatorName("stringappend");
    family = db.createColumnFamily(new ColumnFamilyDescriptor("other".getBytes(UTF_8), options));
  }

  public static void main(String[] args) throws Exception {
    Options options = new Options().setCreateIfMissing(true).setMergeOperatorName("stringappend");
    try (RocksDB db = RocksDB.open(options, "plain")) {
      new Overloads(db).callAll(db, ".*");
    }
    try (OptimisticTransactionDB db = OptimisticTransactionDB.open(options, "optimistic");
        Transaction transaction = db.beginTransaction(new WriteOptions())) {
      new Overloads(db).callAll(transaction, ".*[gG]et.*");
    }
  }

  private void callAll(Object target, String names) throws Exception {
    for (Method method : target.getClass().getMethods()) {
      for (Map.Entry<String, String> event : EVENTS.entrySet()) {
        if (method.getName().matches(event.getKey()) && method.getName().matches(names)) {
          call(target, method, event.getValue(), true);
          if (method.toGenericString().contains("ByteBuffer")) {
            call(target, method, event.getValue(), false);
          }
        }
      }
    }
  }

  private void call(Object target, Method method, String event, boolean direct) throws Exception {
    boolean named = method.toGenericString().contains("ColumnFamilyHandle");
    String space = named ? "other" : "default";
    db.put(named ? family : db.getDefaultColumnFamily(), bytes("key"), bytes("value"));
    System.out.println("PUT " + space + " key value");
    try {
      method.invoke(target, arguments(method, direct));
      System.out.println(String.format(event, space));
    } catch (InvocationTargetException e) {
      // Many overloads refuse buffers on the heap.
      if (direct) {
        throw e;
      }
    }
  }

  private Object[] arguments(Method method, boolean direct) {
    boolean sliced = List.of(method.getParameterTypes()).contains(int.class);
    List<Object> arguments = new ArrayList<>();
    String text = "key";
    for (Type type : method.getGenericParameterTypes()) {
      String name = type.getTypeName().replaceAll("\\w+\\.", "");
      switch (name) {
        case "ColumnFamilyHandle" -> arguments.add(family);
        case "List<ColumnFamilyHandle>" -> arguments.add(List.of(family, family));
        case "ReadOptions" -> arguments.add(new ReadOptions());
        case "WriteOptions" -> arguments.add(new WriteOptions());
        case "boolean" -> arguments.add(true);
        case "int" -> {}
        case "byte[]" ->
            arguments.addAll(
                sliced
                    ? List.of(bytes(".." + text + "."), 2, text.length())
                    : List.of(bytes(text)));
        case "ByteBuffer" -> arguments.add(buffer(method, text, direct));
        case "byte[][]" -> arguments.add(new byte[][] {bytes(text), bytes("none")});
        case "List<byte[]>" -> arguments.add(List.of(bytes(text), bytes("none")));
        case "List<ByteBuffer>" ->
            arguments.add(List.of(buffer(method, text, direct), buffer(method, "none", direct)));
        default -> throw new IllegalArgumentException(method.toString());
      }
      text = name.matches(".*[bB]yte.*") ? "value" : text;
    }
    return arguments.toArray();
  }

  private static ByteBuffer buffer(Method method, String text, boolean direct) {
    ByteBuffer buffer = direct ? ByteBuffer.allocateDirect(16) : ByteBuffer.allocate(16);
    buffer.put(bytes(".." + text)).flip().position(2);
    // These two take a buffer's limit for the length of its key.
    return method.getName().matches("keyExists|multiGetByteBuffers") ? buffer.slice() : buffer;
  }

  static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }
}
