package dev.kvbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualLinksTest {
  @ParameterizedTest
  @MethodSource("dev.kvbench.internal.cli.ManualPage#files")
  void everyRelativeLinkLeadsToAFileAndItsHeading(Path file) throws IOException {
    assertThat(brokenLinks(file)).as("broken links in %s", file).isEmpty();
  }

  @Test
  void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
    String text =
        """
        # TidesDB 10.2's `--cold` start

        [a](#tidesdb-102s---cold-start) [b](page.md#tidesdb-102s---cold-start) [c](https://a.example)
        [d](#cold) [e](other.md) ![f](picture.png) `[g](code.md)`
        """;
    assertThat(brokenLinks(Files.writeString(folder.resolve("page.md"), text)))
        .containsExactly("#cold", "other.md", "picture.png");
  }

  private static List<String> brokenLinks(Path file) throws IOException {
    List<String> broken = new ArrayList<>();
    for (String link : ManualPage.read(file).relativeLinks()) {
      String[] parts = link.split("#", 2);
      Path target = parts[0].isEmpty() ? file : file.resolveSibling(parts[0]);
      boolean toHeading = parts.length == 2 && target.toString().endsWith(".md");
      if (!Files.exists(target)
          || (toHeading && !ManualPage.read(target).anchors().contains(parts[1]))) {
        broken.add(link);
      }
    }
    return broken;
  }
}
