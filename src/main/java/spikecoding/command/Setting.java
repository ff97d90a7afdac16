package spikecoding.command;

import ij.ImagePlus;
import ij.WindowManager;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;
import spikecoding.imagej.ImageFiles;

/**
 * One parameter of a command: a field with SciJava's annotation, read strictly. Its style may name
 * a {@code group:} for the dialog; a file's style is {@code open}, {@code save} or {@code
 * directory}, with {@code extensions:}.
 */
public final class Setting {
  /**
   * The attribute of a command that works through folders and can be resumed. Its dialog leads with
   * its own settings, puts the inherited ones on the tab that the attribute's value names, and
   * remembers all tabs, since a run with other settings would start afresh.
   */
  public static final String BATCH = "batch";

  /** What is typed for a {@code Double} that is null, and so left to the command to work out. */
  private static final String AUTO = "auto";

  /** The order of the usual tabs. Any other comes after them. */
  private static final List<String> TABS =
      Arrays.asList("", "Encode", "Spots", "Neurons", "Show", "Save", "Atoms", "Pursuit", "Planes");

  private final Object command;
  private final Field field;
  private final Parameter parameter;
  private final Object defaultValue;

  /** The field's present value is taken for its default. */
  Setting(Object command, Field field) {
    this.command = command;
    this.field = field;
    field.setAccessible(true);
    parameter = field.getAnnotation(Parameter.class);
    defaultValue = value();
  }

  public String key() {
    return field.getName();
  }

  public Class<?> type() {
    return field.getType();
  }

  /** The kind of value, in a word. */
  public String kind() {
    if (type() == File.class) {
      return hasStyle("directory") ? "folder" : "file";
    }
    if (type() == ImagePlus.class) {
      return "image";
    }
    return type() == boolean.class ? "boolean" : isNumber() ? "number" : "text";
  }

  private boolean isNumber() {
    return type() == int.class || type() == double.class || type() == Double.class;
  }

  public String label() {
    return parameter.label();
  }

  public String description() {
    return parameter.description();
  }

  public List<String> choices() {
    return Arrays.asList(parameter.choices());
  }

  /** The allowed values in words, or nothing if there is no rule beyond the type. */
  public String range() {
    if (!choices().isEmpty()) {
      return "one of " + String.join(", ", choices());
    }
    if (parameter.min().isEmpty()) {
      return "";
    }
    String range =
        parameter.max().isEmpty()
            ? parameter.min() + " or more"
            : "from " + parameter.min() + " to " + parameter.max();
    return type() == Double.class ? range + ", or " + AUTO : range;
  }

  /** The dialog's tab; empty for the first. */
  String group() {
    String stated = style("group:");
    boolean inherited = field.getDeclaringClass() != command.getClass();
    return stated.isEmpty() && inherited ? batchTab().orElse("") : stated;
  }

  /** What suits one image would, unseen on another tab, do harm to the next. */
  boolean isRemembered() {
    return (group().isEmpty() || batchTab().isPresent()) && !hasStyle("save");
  }

  /** Sorts the image or folder first, and the others by tab. */
  int order() {
    int tab = TABS.indexOf(group());
    boolean subject = type() == ImagePlus.class || hasStyle("directory") && tab == 0;
    return subject ? -1 : tab < 0 ? TABS.size() : tab;
  }

  boolean hasStyle(String word) {
    return Arrays.asList(parameter.style().split(",")).contains(word);
  }

  List<String> extensions() {
    String list = style("extensions:");
    return list.isEmpty() ? Collections.emptyList() : Arrays.asList(list.split("/"));
  }

  public Object value() {
    try {
      return field.get(command);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  public void set(Object value) {
    try {
      field.set(command, value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The value as it would be typed. */
  public String text() {
    return text(value());
  }

  public String defaultText() {
    return text(defaultValue);
  }

  /** Sets the value from what a user typed, or says what is wrong with it. */
  public void parse(String typed) {
    String text = typed.trim();
    if (type() == boolean.class) {
      set(parseBoolean(text));
    } else if (type() == Double.class && (text.isEmpty() || text.equalsIgnoreCase(AUTO))) {
      set(null);
    } else if (isNumber()) {
      set(parseNumber(text));
    } else if (type() == File.class) {
      set(text.isEmpty() ? null : new File(text));
    } else if (type() == ImagePlus.class) {
      set(findImage(typed));
    } else {
      set(choices().isEmpty() ? text : parseChoice(text));
    }
  }

  /** Holds a value that a script has set to the same rules as a typed one. */
  void check() {
    if (type() != ImagePlus.class) {
      parse(text());
    }
  }

  private boolean parseBoolean(String text) {
    String word = text.toLowerCase(Locale.ROOT);
    if (word.matches("true|yes|on|1")) {
      return true;
    }
    if (word.matches("false|no|off|0")) {
      return false;
    }
    throw refusal("true or false", text);
  }

  private Object parseNumber(String text) {
    boolean whole = type() == int.class;
    String wanted = ((whole ? "a whole number, " : "a number, ") + range()).replaceFirst(", $", "");
    double value;
    try {
      value = new BigDecimal(text).doubleValue();
    } catch (NumberFormatException e) {
      throw refusal(text.contains(",") ? wanted + ", written without a comma" : wanted, text);
    }
    double limit = whole ? Integer.MAX_VALUE : Double.MAX_VALUE;
    if (value < bound(parameter.min(), -limit)
        || value > bound(parameter.max(), limit)
        || whole && value != Math.rint(value)) {
      throw refusal(wanted, text);
    }
    return whole ? (Object) (int) value : (Object) value;
  }

  private static double bound(String stated, double otherwise) {
    return stated.isEmpty() ? otherwise : Double.parseDouble(stated);
  }

  private String parseChoice(String text) {
    return choices().stream()
        .filter(text::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(() -> refusal(range(), text));
  }

  private static ImagePlus findImage(String name) {
    ImagePlus open = WindowManager.getImage(name);
    if (open != null) {
      return open;
    }
    if (!new File(name).exists()) {
      throw new IllegalArgumentException(
          "There is no image or file named "
              + name
              + ". Give a window's whole title, or a file's path.");
    }
    try {
      return ImageFiles.open(new File(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private IllegalArgumentException refusal(String wanted, String text) {
    return new IllegalArgumentException(key() + " must be " + wanted + ", not \"" + text + "\".");
  }

  private Optional<String> batchTab() {
    return Arrays.stream(command.getClass().getAnnotation(Plugin.class).attrs())
        .filter(attribute -> attribute.name().equals(BATCH))
        .map(Attr::value)
        .findFirst();
  }

  private String style(String prefix) {
    return Arrays.stream(parameter.style().split(","))
        .filter(word -> word.startsWith(prefix))
        .map(word -> word.substring(prefix.length()))
        .findFirst()
        .orElse("");
  }

  private String text(Object value) {
    if (value == null && type() == Double.class) {
      return AUTO;
    }
    if (value instanceof Double && Double.isFinite((Double) value)) {
      return BigDecimal.valueOf((Double) value).stripTrailingZeros().toPlainString();
    }
    return value == null ? "" : value.toString();
  }
}
