package com.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/** What the application knows of a visitor, and how it stores that. */
public record Visitor(long visits, String lastPage) {
  static Visitor decode(byte[] bytes) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    return new Visitor(buffer.getLong(), UTF_8.decode(buffer).toString());
  }

  byte[] encode() {
    byte[] page = lastPage.getBytes(UTF_8);
    return ByteBuffer.allocate(Long.BYTES + page.length).putLong(visits).put(page).array();
  }
}
