package dev.kvbench.internal.cli;

import static dev.kvbench.internal.cli.Installation.CHECKOUT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** A Markdown file of the manual. */
record ManualPage(Path file, Node document) {
  static final Path README = CHECKOUT.resolve("README.md");

  /** Returns the README, and then the pages under docs. */
  static List<Path> files() throws IOException {
    return Stream.concat(Stream.of(README), Installation.list(CHECKOUT.resolve("docs")).stream())
        .filter(file -> file.toString().endsWith(".md"))
        .toList();
  }

  static ManualPage read(Path file) throws IOException {
    return new ManualPage(file, Parser.builder().build().parse(Files.readString(file)));
  }

  /** Returns the lines of its sh blocks that call ./kvbench, with continued lines joined. */
  List<String> commands() {
    return all(FencedCodeBlock.class)
        .filter(block -> "sh".equals(block.getInfo()))
        .flatMap(block -> block.getLiteral().replace("\\\n", "").lines())
        .map(String::strip)
        .filter(line -> line.matches("([^#]*\\s)?\\./kvbench(\\s.*)?"))
        .toList();
  }

  /** Returns where its links and pictures lead, unless that is another site. */
  List<String> relativeLinks() {
    return Stream.concat(
            all(Link.class).map(Link::getDestination), all(Image.class).map(Image::getDestination))
        .filter(link -> !link.matches("[a-z]+:.*"))
        .toList();
  }

  /** Returns the anchors that GitHub gives its headings. */
  List<String> anchors() {
    IdGenerator ids = IdGenerator.builder().build();
    TextContentRenderer text = TextContentRenderer.builder().build();
    return all(Heading.class).map(heading -> ids.generateId(text.render(heading).strip())).toList();
  }

  private <T extends Node> Stream<T> all(Class<T> type) {
    return within(document).filter(type::isInstance).map(type::cast);
  }

  private static Stream<Node> within(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
        .flatMap(child -> Stream.concat(Stream.of(child), within(child)));
  }
}
