package dev.kvbench.agent.internal.app;

import static dev.kvbench.agent.internal.app.Overloads.bytes;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.rocksdb.BuiltinComparator;
import org.rocksdb.ColumnFamilyDescriptor;
import org.rocksdb.ColumnFamilyHandle;
import org.rocksdb.DBOptions;
import org.rocksdb.FlushOptions;
import org.rocksdb.Options;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.Slice;
import org.rocksdb.Transaction;
import org.rocksdb.TransactionDB;
import org.rocksdb.TransactionDBOptions;
import org.rocksdb.TtlDB;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteBatchWithIndex;
import org.rocksdb.WriteOptions;

/** Uses rocksdbjni in many ways, and prints beside each what a trace must hold for it. */
public final class Tour {
  private static final Options OPTIONS = new Options().setCreateIfMissing(true);

  private Tour() {}

  public static void main(String[] args) throws Exception {
    RocksDB db = RocksDB.open(OPTIONS, "tour");
    batches(db);
    iterators(db);
    try {
      db.put(new WriteOptions().setSync(true).setDisableWAL(true), bytes("x"), bytes("refused"));
      expect("no error");
    } catch (RocksDBException refused) {
      db.flush(new FlushOptions());
      db.flush(new FlushOptions());
    }
    subclasses();
    lives(db);
    db.newIterator().seekToFirst();
    expect("WALK default  [,) 1");
    System.exit(7);
  }

  private static void batches(RocksDB db) throws Exception {
    ColumnFamilyHandle other = db.createColumnFamily(new ColumnFamilyDescriptor(bytes("other")));
    WriteBatch batch = new WriteBatch();
    batch.put(bytes("a"), bytes("1"));
    batch.putLogData(bytes("no row"));
    batch.delete(other, bytes("x"));
    batch.deleteRange(other, bytes("x"), bytes("y"));
    batch.setSavePoint();
    batch.put(bytes("undone"), bytes("1"));
    batch.rollbackToSavePoint();
    db.write(new WriteOptions().setDisableWAL(true), batch);
    expect("PUT default a 1 +", "DELETE other x +", "DELETE_RANGE other x y");

    WriteBatchWithIndex indexed = new WriteBatchWithIndex(true);
    indexed.put(bytes("b"), bytes("2"));
    indexed.put(bytes("c"), bytes("3"));
    indexed.getFromBatchAndDB(db, new ReadOptions(), bytes("a"));
    try (RocksIterator both = indexed.newIteratorWithBase(db.newIterator())) {
      both.seekToFirst();
      both.next();
    }
    db.write(new WriteOptions().setSync(true), indexed);
    expect("GET default a 1", "WALK default  [,) 2", "PUT default b 2 +", "PUT default c 3");

    db.deleteRange(bytes(""), bytes(""));
    db.dropColumnFamily(other);
    expect("DELETE_RANGE other  ");
  }

  private static void iterators(RocksDB db) throws Exception {
    Slice lower = new Slice("a");
    Slice upper = new Slice("c");
    ReadOptions bounded = new ReadOptions().setIterateLowerBound(lower).setIterateUpperBound(upper);
    try (RocksIterator rows = db.newIterator(bounded.setPrefixSameAsStart(true))) {
      for (rows.seekToFirst(); rows.isValid(); ) {
        rows.next();
      }
      rows.seekToLast();
    }
    expect("WALK default  [a,c) 2 end", "WALK default  [a,c) 1 back");
    try (RocksIterator rows = db.newIterators(List.of(db.getDefaultColumnFamily())).get(0)) {
      byte[] target = bytes("b");
      rows.seek(target);
      target[0] = 'z';
      rows.next();
      rows.prev();
      rows.prev();
      rows.seek(target);
      expect("WALK default b [,) 2", "WALK default b [,) 2 back", "WALK default z [,) 0 end");
      rows.seekForPrev(target);
      db.delete(rows.key());
      rows.prev();
      expect("WALK default z [,) 1 back", "DELETE default c", "WALK default b [,) 1 back");
    }
  }

  private static void subclasses() throws Exception {
    Options reversed =
        new Options(OPTIONS)
            .setComparator(BuiltinComparator.REVERSE_BYTEWISE_COMPARATOR)
            .setMergeOperatorName("uint64add");
    RocksDB.open(reversed, "reversed").close();
    try (TtlDB db = TtlDB.open(OPTIONS, "ttl", 1000, false)) {
      ColumnFamilyDescriptor brief = new ColumnFamilyDescriptor(bytes("brief"));
      db.put(db.createColumnFamilyWithTtl(brief, 10), bytes("t"), bytes("1"));
      expect("PUT brief t 1");
    }
    try (TransactionDB db = TransactionDB.open(OPTIONS, new TransactionDBOptions(), "locking");
        Transaction undone = db.beginTransaction(new WriteOptions());
        Transaction done = db.beginTransaction(new WriteOptions())) {
      undone.put(bytes("undone"), bytes("1"));
      undone.rollback();
      done.put(bytes("p"), bytes("1"));
      done.delete(bytes("q"));
      try (RocksIterator rows = done.getIterator(new ReadOptions())) {
        rows.seekToFirst();
      }
      done.commit();
      expect("WALK default  [,) 1", "PUT default p 1 +", "DELETE default q");
    }
  }

  private static void lives(RocksDB busy) throws Exception {
    List<ColumnFamilyDescriptor> families =
        List.of(
            new ColumnFamilyDescriptor(bytes("default")), new ColumnFamilyDescriptor(bytes("old")));
    DBOptions options = new DBOptions().setCreateIfMissing(true);
    options.setCreateMissingColumnFamilies(true);
    for (String life : List.of("first", "reopened", "recreated")) {
      List<ColumnFamilyHandle> handles = new ArrayList<>();
      try (RocksDB db = RocksDB.open(options, "lives", families, handles)) {
        db.put(handles.get(1), bytes("life"), bytes(life));
        expect("PUT old life " + life);
        handles.forEach(ColumnFamilyHandle::close);
      }
      if (life.equals("reopened")) {
        RocksDB.destroyDB("./lives", OPTIONS);
        expect("DELETE_RANGE default  ", "DELETE_RANGE old  ");
      }
    }
    new File("lives").renameTo(new File("moved"));
    busy.delete(bytes("x"));
    expect("DELETE_RANGE default  ", "DELETE_RANGE old  ", "DELETE default x");
    try (RocksDB db = RocksDB.openReadOnly("moved", families, new ArrayList<>())) {
      db.get(bytes("life"));
      expect("ROW old life recreated", "GET default life -1");
    }
  }

  private static void expect(String... lines) {
    List.of(lines).forEach(System.out::println);
  }
}
