package spikecoding.format;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** Columns of numbers or words from a user's table, with messages that say where a bad one is. */
public final class Columns {
  private static final Pattern PADDING =
      Pattern.compile("^[\\s\\u00A0\\uFEFF\"]+|[\\s\\u00A0\"]+$");

  private final String name;
  private final int rows;
  private final IntFunction<String> place;
  private final Map<String, double[]> values = new HashMap<>();
  private final Map<String, IntFunction<String>> texts = new HashMap<>();

  /**
   * Starts with no columns.
   *
   * @param name what the user calls the table
   * @param place what the user calls the row with an index, such as "line 12"
   */
  public Columns(String name, int rows, IntFunction<String> place) {
    this.name = name;
    this.rows = rows;
    this.place = place;
  }

  /** The form in which headings and words are compared. */
  static String key(String heading) {
    return PADDING.matcher(heading).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** Adds a column: its numbers, with NaN where there is none, and the text of each row. */
  public void put(String heading, double[] column, IntFunction<String> text) {
    texts.put(key(heading), text);
    if (values.put(key(heading), column) != null) {
      throw new IllegalArgumentException(name + " has two columns named " + key(heading) + ".");
    }
  }

  String name() {
    return name;
  }

  public int rows() {
    return rows;
  }

  boolean has(String heading) {
    return values.containsKey(heading);
  }

  /** A value that must be there, and lie between limits. */
  public double number(String heading, int row, double min, double max) {
    if (!has(heading)) {
      throw new IllegalArgumentException(name + " has no column named " + heading + ".");
    }
    double value = values.get(heading)[row];
    if (!Double.isFinite(value)) {
      throw problem(row, heading + " is empty or not a number");
    }
    if (value < min || value > max) {
      throw problem(
          row,
          heading
              + " is "
              + plain(value)
              + ", but must be from "
              + plain(min)
              + " to "
              + plain(max));
    }
    return value;
  }

  public int whole(String heading, int row, int min, int max) {
    double value = number(heading, row, min, max);
    if (value != Math.rint(value)) {
      throw problem(row, heading + " is " + value + ", but must be a whole number");
    }
    return (int) value;
  }

  /** As {@link #whole}, from 1, with a value for a table that lacks the column. */
  int wholeOr(int absent, String heading, int row, int max) {
    return has(heading) ? whole(heading, row, 1, max) : absent;
  }

  /** A cell of a column that is there, in lower case. */
  String word(String heading, int row) {
    String text = texts.get(heading).apply(row);
    return text == null ? "" : key(text);
  }

  public IllegalArgumentException problem(int row, String cause) {
    return new IllegalArgumentException(name + ", " + place.apply(row) + ": " + cause + ".");
  }

  static String plain(double value) {
    return value == (long) value ? Long.toString((long) value) : Double.toString(value);
  }
}
