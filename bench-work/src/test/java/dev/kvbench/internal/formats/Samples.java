package dev.kvbench.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.rocksdb.AbstractTraceWriter;
import org.rocksdb.ColumnFamilyDescriptor;
import org.rocksdb.ColumnFamilyHandle;
import org.rocksdb.Options;
import org.rocksdb.ReadOptions;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksIterator;
import org.rocksdb.Slice;
import org.rocksdb.TraceOptions;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/** A small trace of each foreign format. */
final class Samples {
  static final String TWITTER =
      """
      7,ab,4,20,c1,get,0
      7,cd,2,0,c2,gets,0
      7,cd,2,9,c2,add,60
      7,cd,2,3,c1,prepend,0
      9,ab,4,0,c3,delete,0
      """;

  static final String META =
      """
      op_time,key,key_size,op,op_count,size,cache_hits,ttl,usecase,sub_usecase
      600,aa,3,GET,3,8,3,0,1,2
      600,bb,2,GET_LEASE,1,0,0,0,1,2
      601,bb,2,SET_LEASE,1,14,0,60,1,2
      601,aa,3,DELETE,1,0,0,0,1,2
      """;

  static final String PLAIN =
      """
      time,op,key,value,size,found,end,rows,batch,thread,family
      10,put,"a,é",1,,,,,7,main,
      10,delete,b,,,,,,7,main,users
      10.5,get,a,,12,,,,8,pool-1,
      10.5,get,b,,,no,,,8,pool-1,
      11,get,c,,,,,,,main,
      12,merge,c,,30,,,,,main,
      13,delete-range,c,,,,e,,,main,
      14,scan,a,,,,m,5,,main,
      15,reverse-scan,m,,,,a,,,main,
      """;

  private Samples() {}

  /** Returns what RocksDB itself traces of every kind of query. */
  static byte[] rocksDb(Path folder) throws RocksDBException {
    RocksDB.loadLibrary();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (Options options = new Options().setCreateIfMissing(true);
        RocksDB db = RocksDB.open(options, folder.toString());
        ColumnFamilyHandle other = db.createColumnFamily(new ColumnFamilyDescriptor(of("other")));
        WriteOptions writing = new WriteOptions();
        WriteBatch batch = new WriteBatch();
        Slice lower = new Slice("b");
        Slice upper = new Slice("k");
        ReadOptions bounds =
            new ReadOptions().setIterateLowerBound(lower).setIterateUpperBound(upper)) {
      db.startTrace(new TraceOptions(), new Collector(out));
      db.put(of("a"), of("1"));
      batch.put(other, of("b"), of("2"));
      batch.putLogData(of("log"));
      batch.singleDelete(of("s"));
      batch.deleteRange(other, of("m"), of("p"));
      db.write(writing, batch);
      db.get(other, of("b"));
      db.multiGetAsList(List.of(of("a"), of("z")));
      try (RocksIterator bounded = db.newIterator(bounds);
          RocksIterator plain = db.newIterator(other)) {
        bounded.seekForPrev(of("d"));
        plain.seek(of("a"));
      }
      db.endTrace();
    }
    return out.toByteArray();
  }

  static byte[] gzip(byte[] content) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (OutputStream zipped = new GZIPOutputStream(out)) {
      zipped.write(content);
    }
    return out.toByteArray();
  }

  static byte[] zstd(byte[] content) {
    return Zstd.compress(content);
  }

  static byte[] of(String text) {
    return text.getBytes(UTF_8);
  }

  private static final class Collector extends AbstractTraceWriter {
    private final ByteArrayOutputStream out;

    Collector(ByteArrayOutputStream out) {
      this.out = out;
    }

    @Override
    public void write(Slice record) {
      out.writeBytes(record.data());
    }

    @Override
    public void closeWriter() {}

    @Override
    public long getFileSize() {
      return out.size();
    }
  }
}
