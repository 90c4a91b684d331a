package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The keys are in the environment, so each case needs a process. */
class S3RefusalsIT {
  private static final Map<String, String> KEYS =
      Map.of(
          "AWS_ACCESS_KEY_ID", "hidden-id",
          "AWS_SECRET_ACCESS_KEY", "hidden-secret",
          "AWS_SESSION_TOKEN", "hidden-token");

  private final AtomicInteger requests = new AtomicInteger();
  private HttpServer server;
  @TempDir Path folder;

  /** Like S3, it quotes the request in its refusal. */
  @BeforeEach
  void refuseAll() throws IOException {
    server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.incrementAndGet();
          String quote = exchange.getRequestHeaders().values().toString();
          byte[] body =
              ("<Error><Code>AccessDenied</Code><Message>" + quote + "</Message></Error>")
                  .getBytes(UTF_8);
          exchange.sendResponseHeaders(403, body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
    server.start();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void withoutKeysNoRequestIsMade() throws IOException {
    assertThat(open(Map.of(), "region=r")).contains("AWS_ACCESS_KEY_ID is not set");
    assertThat(requests).hasValue(0);
  }

  @Test
  void aRefusalGivesItsCauseAndNoKey() throws IOException {
    assertThat(open(KEYS, "region=r"))
        .contains("cannot use the bucket b", "403", "AccessDenied")
        .doesNotContain("hidden");
    assertThat(requests).hasValue(1);
  }

  @Test
  void badOptionsAreRefusedBeforeAnyRequest() throws IOException {
    String[] changes = {
      "object-store=b/p",
      "object-store=s3://b/../c",
      "endpoint=",
      "endpoint=http://a:hidden@" + address(),
      "price.get=-1",
      "delay=20"
    };
    assertThat(open(KEYS, changes).lines().toList())
        .zipSatisfy(
            List.of(changes),
            (line, change) ->
                assertThat(line)
                    .containsPattern(
                        "IllegalArgumentException: slatedb: "
                            + change.split("=", -1)[0]
                            + " (must|cannot) be")
                    .doesNotContain("hidden"));
    assertThat(requests).hasValue(0);
  }

  private String address() {
    return "127.0.0.1:" + server.getAddress().getPort();
  }

  private String open(Map<String, String> keys, String... changes) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(
            java,
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Opener.class.getName(),
            folder.toString(),
            address());
    builder.command().addAll(List.of(changes));
    builder.environment().keySet().removeIf(name -> name.startsWith("AWS_"));
    builder.environment().putAll(keys);
    return new String(builder.start().getInputStream().readAllBytes(), UTF_8);
  }

  /** Tries to open a store with each change to its options, and prints why it could not. */
  static final class Opener {
    private Opener() {}

    public static void main(String[] args) {
      StoreOptions options =
          StoreOptions.defaults()
              .with("object-store", "s3://b/p")
              .with("endpoint", "http://" + args[1]);
      for (String change : List.of(args).subList(2, args.length)) {
        String[] parts = change.split("=", 2);
        try {
          KvStore.open("slatedb", Path.of(args[0]), options.with(parts[0], parts[1])).close();
        } catch (RuntimeException e) {
          System.out.println(e);
        }
      }
    }
  }
}
