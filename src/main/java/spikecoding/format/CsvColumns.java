package spikecoding.format;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRow;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import spikecoding.grid.Heap;

/**
 * Reads columns from a text table as spreadsheets save it: with any common separator, decimal
 * commas, a title above the header, empty rows, and headings in any case and order.
 */
public final class CsvColumns {
  private static final char[] SEPARATORS = {',', ';', '\t', '|'};
  private static final int LINES_BEFORE_HEADER = 100;
  private static final int HEAP_PER_BYTE = 16;

  private CsvColumns() {}

  /**
   * Reads a file.
   *
   * @param otherwise fills the gap in the refusal "NAME is ... a UTF-8 table whose header names"
   * @param required the header is the first line that has these headings
   * @param wanted the columns of numbers to read, where present
   * @param words the columns of text to read, where present
   */
  public static Columns read(
      File file,
      String otherwise,
      List<String> required,
      Collection<String> wanted,
      Collection<String> words)
      throws IOException {
    for (char separator : SEPARATORS) {
      try (CsvReader csv =
          CsvReader.builder()
              .fieldSeparator(separator)
              .build(
                  new InputStreamReader(
                      Files.newInputStream(file.toPath()), StandardCharsets.UTF_8))) {
        Iterator<CsvRow> lines = csv.iterator();
        for (int skipped = 0; skipped < LINES_BEFORE_HEADER && lines.hasNext(); skipped++) {
          List<String> header = keys(lines.next());
          if (header.containsAll(required)) {
            Heap.require(
                HEAP_PER_BYTE * file.length(), "Reading " + file.getName(), "use a spike file");
            return parse(file.getName(), header, dataRows(lines, header), wanted, words);
          }
        }
      } catch (UncheckedIOException e) {
        // A quote that never closes; with another separator it may not be a quote.
        continue;
      }
    }
    throw new IOException(
        file.getName()
            + " is "
            + otherwise
            + " a UTF-8 table whose header names "
            + String.join(", ", required)
            + ".");
  }

  private static List<String> keys(CsvRow row) {
    return row.getFields().stream().map(Columns::key).collect(Collectors.toList());
  }

  /** Leaves out empty rows, comments, and the header where it is repeated. */
  private static List<CsvRow> dataRows(Iterator<CsvRow> lines, List<String> header) {
    List<CsvRow> rows = new ArrayList<>();
    int last = header.size() - 1;
    lines.forEachRemaining(
        row -> {
          boolean blank = row.getFields().stream().allMatch(field -> field.trim().isEmpty());
          boolean repeat =
              row.getFieldCount() > last
                  && row.getField(last).trim().equalsIgnoreCase(header.get(last))
                  && keys(row).equals(header);
          if (!blank && !repeat && !row.getField(0).startsWith("#")) {
            rows.add(row);
          }
        });
    return rows;
  }

  private static Columns parse(
      String name,
      List<String> header,
      List<CsvRow> rows,
      Collection<String> wanted,
      Collection<String> words) {
    long[] lineNumbers = rows.stream().mapToLong(CsvRow::getOriginalLineNumber).toArray();
    Columns columns = new Columns(name, rows.size(), row -> "line " + lineNumbers[row]);
    Numerals numerals = new Numerals();
    for (int r = 0; r < rows.size(); r++) {
      for (int c = 0; c < rows.get(r).getFieldCount(); c++) {
        String field = rows.get(r).getField(c);
        if (c >= header.size() && !field.trim().isEmpty()) {
          throw columns.problem(
              r, "there are more values than headings, as when decimal commas are not in quotes");
        }
        if (c < header.size() && wanted.contains(header.get(c))) {
          numerals.learnFrom(field);
        }
      }
    }
    for (int c = 0; c < header.size(); c++) {
      int column = c;
      IntFunction<String> text =
          r -> column < rows.get(r).getFieldCount() ? rows.get(r).getField(column) : "";
      boolean numeric = wanted.contains(header.get(c));
      if (numeric || words.contains(header.get(c))) {
        double[] values = new double[rows.size()];
        for (int r = 0; r < values.length; r++) {
          try {
            values[r] = numeric ? numerals.parse(text.apply(r)) : Double.NaN;
          } catch (NumberFormatException e) {
            throw columns.problem(r, header.get(c) + " " + e.getMessage());
          }
        }
        columns.put(header.get(c), values, text);
      }
    }
    return columns;
  }
}
