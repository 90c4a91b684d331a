package dev.kvbench.internal.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.atomic.AtomicLong;

/** Stands before the server, and drops every connection once it has carried so many bytes to it. */
final class Relay implements AutoCloseable {
  private final ServerSocket door = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"));
  private final AtomicLong left;

  Relay(long bytes) throws IOException {
    left = new AtomicLong(bytes);
    start(
        () -> {
          while (!door.isClosed()) {
            Socket client = door.accept();
            Socket server = new Socket(door.getInetAddress(), SeaweedFs.ENDPOINT.getPort());
            start(() -> carry(client, server, 1));
            start(() -> carry(server, client, 0));
          }
        });
  }

  URI endpoint() {
    return URI.create("http://127.0.0.1:" + door.getLocalPort());
  }

  void allow(long bytes) {
    left.set(bytes);
  }

  private void carry(Socket from, Socket to, int weight) throws IOException {
    try (from;
        to) {
      to.setTcpNoDelay(true);
      byte[] piece = new byte[1 << 16];
      int length = from.getInputStream().read(piece);
      while (length > 0 && left.addAndGet((long) -weight * length) > 0) {
        to.getOutputStream().write(piece, 0, length);
        length = from.getInputStream().read(piece);
      }
    }
  }

  private static void start(Work work) {
    new Thread(
            () -> {
              try {
                work.run();
              } catch (IOException e) {
                // One side has closed, which ends this thread's job.
              }
            })
        .start();
  }

  @Override
  public void close() throws IOException {
    door.close();
  }

  private interface Work {
    void run() throws IOException;
  }
}
