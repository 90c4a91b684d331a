package dev.kvbench.engine.lmdb.internal;

import java.util.Arrays;
import java.util.Comparator;
import jnr.ffi.Pointer;
import org.lmdbjava.BufferProxy;

/** Tells lmdbjava how to pass a {@link Span}. */
final class SpanProxy extends BufferProxy<Span> {
  @Override
  protected Span allocate() {
    return new Span();
  }

  @Override
  protected void deallocate(Span span) {}

  @Override
  protected byte[] getBytes(Span span) {
    byte[] bytes = new byte[span.length()];
    span.copyTo(bytes, 0);
    return bytes;
  }

  @Override
  protected Comparator<Span> getSignedComparator() {
    return Comparator.comparing(this::getBytes, Arrays::compare);
  }

  @Override
  protected Comparator<Span> getUnsignedComparator() {
    return Comparator.comparing(this::getBytes, Arrays::compareUnsigned);
  }

  @Override
  protected Pointer in(Span span, Pointer struct) {
    return in(span, span.length(), struct);
  }

  @Override
  protected Pointer in(Span span, int size, Pointer struct) {
    struct.putLongLong(STRUCT_FIELD_OFFSET_SIZE, size);
    struct.putLongLong(STRUCT_FIELD_OFFSET_DATA, span.address());
    return struct;
  }

  @Override
  protected Span out(Span span, Pointer struct) {
    long size = struct.getLongLong(STRUCT_FIELD_OFFSET_SIZE);
    return span.point(struct.getLongLong(STRUCT_FIELD_OFFSET_DATA), Math.toIntExact(size));
  }
}
