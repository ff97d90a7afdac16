package spikecoding.format;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import spikecoding.code.CodedImage;
import spikecoding.code.Geometry;
import spikecoding.code.Model;
import spikecoding.code.Position;
import spikecoding.code.Provenance;
import spikecoding.code.Quantiser;
import spikecoding.code.Source;
import spikecoding.code.SpikeCode;
import spikecoding.code.Stop;
import spikecoding.dictionary.Metric;
import spikecoding.dictionary.Scales;
import spikecoding.grid.Shape;

/** Turns a {@link SpikeTable} back into codes, after the user has filtered, sorted or edited it. */
public final class SpikeTableReader {
  private static final List<String> REQUIRED = Arrays.asList("x", "y", "sigma", "coefficient");
  private static final List<String> OPTIONAL =
      Arrays.asList(
          ("rank polarity length orientation motif z sigma_y sigma_z"
                  + " channel slice frame mean width height depth")
              .split(" "));
  private static final List<String> WORDS = Collections.singletonList("shape");

  /** Wide enough for means that were rounded differently, as when two tables are joined. */
  private static final double SAME_MEAN = 1e-6;

  private final Columns table;
  private final Shape shape;

  private SpikeTableReader(Columns table) {
    this.table = table;
    for (String heading : REQUIRED) {
      if (!table.has(heading)) {
        throw new IllegalArgumentException(
            table.name() + " is not a spike table: it has no column named " + heading + ".");
      }
    }
    if (table.rows() == 0) {
      throw new IllegalArgumentException(table.name() + " has no spikes.");
    }
    if (!table.has("mean") || !table.has("width") || !table.has("height")) {
      throw new IllegalArgumentException(
          table.name() + " needs the columns mean, width and height, which describe the image.");
    }
    shape = shape(0);
  }

  /** Reads a table that has no learned atoms. */
  public static CodedImage read(File file) throws IOException {
    return read(file, null);
  }

  /** Takes the model that any learned atoms come from, or null. */
  public static CodedImage read(File file, Model model) throws IOException {
    List<String> wanted = new ArrayList<>(REQUIRED);
    wanted.addAll(OPTIONAL);
    return read(CsvColumns.read(file, "neither a spike file nor", REQUIRED, wanted, WORDS), model);
  }

  public static CodedImage read(Columns table, Model model) {
    return new SpikeTableReader(table).image(model);
  }

  private CodedImage image(Model model) {
    TableAtoms atoms = new TableAtoms(table, shape, new TableForms(table, model));
    Map<Position, List<Integer>> planes = new TreeMap<>();
    for (int row = 0; row < table.rows(); row++) {
      if (!shape(row).equals(shape)) {
        throw table.problem(row, "the image is " + shape(row) + " here, but " + shape + " above");
      }
      planes.computeIfAbsent(position(row), position -> new ArrayList<>()).add(row);
    }
    Map<Position, SpikeCode> codes = new LinkedHashMap<>();
    planes.forEach((position, rows) -> codes.put(position, code(rows, atoms)));
    boolean stack = table.has("channel") || table.has("slice") || table.has("frame");
    return new CodedImage(
        new Source(table.name(), stack, Geometry.PIXELS, Collections.emptyList(), false), codes);
  }

  private Shape shape(int row) {
    return new Shape(
        table.whole("width", row, 1, Scales.LONGEST_SIDE),
        table.whole("height", row, 1, Scales.LONGEST_SIDE),
        table.wholeOr(1, "depth", row, Scales.LONGEST_SIDE));
  }

  private Position position(int row) {
    int z = shape.depth() > 1 ? table.whole("z", row, 0, shape.depth() - 1) : 0;
    int slice = table.wholeOr(z + 1, "slice", row, SpikeFile.MOST_PLANES) - z;
    if (slice < 1) {
      throw table.problem(row, "slice, which counts from 1, is lower than z allows");
    }
    return new Position(
        table.wholeOr(1, "channel", row, SpikeFile.MOST_PLANES),
        slice,
        table.wholeOr(1, "frame", row, SpikeFile.MOST_PLANES));
  }

  private SpikeCode code(List<Integer> rows, TableAtoms atoms) {
    double mean = number("mean", rows.get(0));
    rows.sort(Comparator.comparingInt(row -> table.wholeOr(0, "rank", row, Integer.MAX_VALUE)));
    int[] numbers = new int[rows.size()];
    int[] ranks = new int[rows.size()];
    float[] coefficients = new float[rows.size()];
    for (int i = 0; i < numbers.length; i++) {
      int row = rows.get(i);
      if (Math.abs(number("mean", row) - mean) > SAME_MEAN * Math.abs(mean)) {
        throw table.problem(row, "mean differs from the " + mean + " of the plane's first row");
      }
      numbers[i] = atoms.atom(row);
      ranks[i] = table.wholeOr(i + 1, "rank", row, Integer.MAX_VALUE);
      coefficients[i] = (float) number("coefficient", row);
      if (table.has("polarity") && table.whole("polarity", row, -1, 1) * coefficients[i] < 0) {
        throw table.problem(
            row,
            "polarity and coefficient differ in sign. Change both, or delete the polarity column");
      }
    }
    Provenance unknown = new Provenance(Metric.PLAIN, Quantiser.EXACT, Stop.SPIKES);
    return new SpikeCode(atoms.dictionary(), mean, numbers, coefficients, ranks, unknown);
  }

  private double number(String heading, int row) {
    return table.number(heading, row, -Float.MAX_VALUE, Float.MAX_VALUE);
  }
}
