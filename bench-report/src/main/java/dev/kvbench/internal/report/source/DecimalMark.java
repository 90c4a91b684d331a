package dev.kvbench.internal.report.source;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How a file writes its numbers. {@code 1,405} alone could be either, so the whole file decides.
 */
enum DecimalMark {
  POINT('.', ','),
  COMMA(',', '.');

  private final char mark;
  private final Pattern number;

  DecimalMark(char mark, char grouping) {
    this.mark = mark;
    number =
        Pattern.compile(
            "\\+?(\\d*|[1-9]\\d{0,2}([%s'’\\h]\\d{3})+)([%s]\\d*)?([eE][-+]?\\d{1,2})?"
                .formatted(grouping, mark));
  }

  /** Returns the mark under which more of the cells are numbers, or else {@code usual}. */
  static DecimalMark of(List<String> cells, DecimalMark usual) {
    DecimalMark other = usual == POINT ? COMMA : POINT;
    return other.readable(cells) > usual.readable(cells) ? other : usual;
  }

  private long readable(List<String> cells) {
    return cells.stream().filter(cell -> read(cell).isPresent()).count();
  }

  Optional<Double> read(String cell) {
    if (!cell.matches("\\+?[.,]?\\d.{0,40}") || !number.matcher(cell).matches()) {
      return Optional.empty();
    }
    return Optional.of(
        Double.valueOf(cell.replaceAll("[^-+eE\\d" + mark + "]", "").replace(mark, '.')));
  }
}
