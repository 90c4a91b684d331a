package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PomsTest {
  private static final Path ROOT = Path.of("..");

  @Test
  void everyArtifactIsInTheBomAndHasWhatMavenCentralAsksFor() throws IOException {
    List<String> modules =
        Pattern.compile("<module>(.*)</module>")
            .matcher(pom("."))
            .results()
            .map(each -> each.group(1))
            .toList();

    assertThat(modules).contains("bench", "bom").doesNotContain("examples");
    for (String module : modules) {
      assertThat(pom(module)).contains("\n  <name>", "\n  <description>");
      if (!module.equals("bom") && !pom(module).contains("maven.install.skip")) {
        assertThat(pom("bom")).contains("<artifactId>" + module + "</artifactId>");
      }
    }
    for (String withoutParent : List.of(".", "bom")) {
      assertThat(pom(withoutParent)).contains("\n  <url>", "<licenses>", "<developers>", "<scm");
    }
  }

  private static String pom(String module) throws IOException {
    return Files.readString(ROOT.resolve(module).resolve("pom.xml"));
  }
}
