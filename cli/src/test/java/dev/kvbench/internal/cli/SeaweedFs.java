package dev.kvbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.StoreOptions;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;

/** A new prefix on the server of {@code ./check --s3}, seen through curl. */
final class SeaweedFs {
  static final URI ENDPOINT =
      URI.create(requireNonNull(System.getenv("S3_ENDPOINT"), "./check --s3 runs this test"));
  static final String ID = System.getenv("AWS_ACCESS_KEY_ID");
  static final String SECRET = System.getenv("AWS_SECRET_ACCESS_KEY");

  private final String prefix = UUID.randomUUID().toString();

  SeaweedFs() {
    assertThat(ENDPOINT).hasHost("127.0.0.1");
  }

  String url() {
    return "s3://kvbench/" + prefix;
  }

  StoreOptions options() {
    return StoreOptions.defaults()
        .with("object-store", url())
        .with("endpoint", ENDPOINT.toString());
  }

  String flags(URI endpoint) {
    return " --set slatedb.object-store=" + url() + " --set slatedb.endpoint=" + endpoint;
  }

  void put(String name) throws IOException {
    curl("/" + prefix + "/" + name, "--request", "PUT", "--data-binary", name);
  }

  List<String> objects() throws IOException {
    return Pattern.compile("<Key>" + prefix + "/([^<]*)")
        .matcher(curl("?list-type=2&prefix=" + prefix))
        .results()
        .map(key -> key.group(1))
        .toList();
  }

  private static String curl(String path, String... more) throws IOException {
    List<String> command = new ArrayList<>(List.of("curl", "-sf", "--noproxy", "*"));
    command.addAll(List.of("--aws-sigv4", "aws:amz:us-east-1:s3", "--user", ID + ":" + SECRET));
    command.addAll(List.of("--header", "x-amz-content-sha256: UNSIGNED-PAYLOAD"));
    command.addAll(List.of(more));
    command.add(ENDPOINT + "/kvbench" + path);
    Process curl = new ProcessBuilder(command).start();
    String answer = new String(curl.getInputStream().readAllBytes(), UTF_8);
    assertThat(curl.onExit().join().exitValue()).isZero();
    return answer;
  }
}
