package dev.kvbench.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.trace.BadTrace;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds which of the CSV formats a file has, and hands that format its lines. */
final class CsvFile {
  /** The characters of a line. An unclosed quote would otherwise take in the rest of the file. */
  private static final int LONGEST_LINE = 16 << 20;

  private static final int MOST_LINES_BEFORE_HEADER = 20;

  /** One of the formats. */
  interface Format {
    String name();

    /** Takes a line that is not blank, or throws a {@link BadTrace}. */
    void line(List<String> fields);

    /** Passes on what it has held back. */
    default void end() {}
  }

  /** Where a format's operations start. */
  private record Shape(Format format, char separator, long firstLine) {}

  private CsvFile() {}

  /** Reads the file, whose first bytes are {@code start}, and returns the name of its format. */
  static String read(Content content, byte[] start, Import to) {
    Shape shape = shape(start, to);
    Iterator<CsvRecord> records = records(content, shape.separator());
    long line = 0;
    long taken = 0;
    try {
      while (records.hasNext()) {
        CsvRecord record = records.next();
        line = record.getStartingLineNumber();
        if (line < shape.firstLine() || blank(record)) {
          continue;
        }
        // The library lets a quote that is never closed take in the rest of the file.
        if (!records.hasNext()
            && record.getField(record.getFieldCount() - 1).matches("(?s).*[\\r\\n].*")) {
          throw new BadTrace("line " + line + ": a quote is not closed in its line");
        }
        try {
          shape.format().line(record.getFields());
          taken++;
        } catch (BadTrace e) {
          if (taken == 0 || records.hasNext() || content.endsLine()) {
            throw e.at("line " + line);
          }
          to.note("The last line, " + line + ", is torn and left out: " + e.getMessage() + ".");
        }
      }
    } catch (CsvParseException e) {
      throw e.getCause() instanceof BadTrace unreadable
          ? unreadable
          : new BadTrace(
              "after line "
                  + line
                  + ": a quote is out of place, or a line is over the limit of 16 MiB");
    }
    shape.format().end();
    return shape.format().name();
  }

  private static Shape shape(byte[] start, Import to) {
    for (char separator : new char[] {',', ';', '\t'}) {
      List<CsvRecord> first = firstRecords(start, separator);
      for (int i = 0; i < first.size(); i++) {
        long line = first.get(i).getStartingLineNumber();
        List<String> fields = first.get(i).getFields();
        if (i == 0 && TwitterTrace.recognises(fields)) {
          return new Shape(new TwitterTrace(to), separator, line);
        }
        Format format = underHeader(new Columns(fields), separator, to, line);
        if (format != null) {
          if (i > 0) {
            to.note("What stands before the header in line " + line + " is left out.");
          }
          return new Shape(format, separator, line + 1);
        }
      }
    }
    throw new BadTrace(
        "line 1: not a trace of kvbench, RocksDB, Twitter or Meta, nor a CSV whose header names the"
            + " columns op and key; it starts with "
            + Names.quote(new String(start, 0, Math.min(start.length, 40), UTF_8)));
  }

  private static @Nullable Format underHeader(
      Columns columns, char separator, Import to, long line) {
    try {
      return MetaTrace.recognises(columns)
          ? new MetaTrace(columns, to)
          : PlainCsv.recognises(columns) ? new PlainCsv(columns, separator == ';', to) : null;
    } catch (BadTrace e) {
      throw e.at("line " + line);
    }
  }

  private static List<CsvRecord> firstRecords(byte[] start, char separator) {
    List<CsvRecord> first = new ArrayList<>();
    try {
      Iterator<CsvRecord> records = records(new ByteArrayInputStream(start), separator);
      while (first.size() < MOST_LINES_BEFORE_HEADER && records.hasNext()) {
        CsvRecord record = records.next();
        if (!blank(record)) {
          first.add(record);
        }
      }
      return first;
    } catch (CsvParseException e) {
      // Either the separator is another, or reading the file will name the place.
      return first;
    }
  }

  private static Iterator<CsvRecord> records(InputStream in, char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .detectBomHeader(true)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .maxBufferSize(LONGEST_LINE)
        .build(CsvRecordHandler.of(limits -> limits.maxRecordSize(LONGEST_LINE)), in)
        .iterator();
  }

  private static boolean blank(CsvRecord record) {
    return record.getField(0).isBlank() && record.getFields().stream().allMatch(String::isBlank);
  }
}
