package spikecoding.spots;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import spikecoding.format.Columns;
import spikecoding.format.Csv;
import spikecoding.format.CsvColumns;
import spikecoding.format.Table;
import spikecoding.grid.Job;

/** Saves and reads spot standards, as a CSV table with a row for each channel. */
public final class StandardFile {
  private static final List<String> HEADINGS =
      Arrays.asList(
          "channel",
          "sigma_x",
          "sigma_y",
          "sigma_z",
          "skew",
          "wings",
          "size_spread",
          "misfit",
          "amplitude",
          "min_quality");

  private StandardFile() {}

  /** The keys are channels, from 1. */
  public static void write(Map<Integer, SpotStandard> standards, File file) throws IOException {
    Table<Integer> table = new Table<>(new TreeMap<>(standards).keySet()::stream);
    for (String heading : HEADINGS) {
      int column = HEADINGS.indexOf(heading);
      table.column(heading, channel -> cells(channel, standards.get(channel))[column]);
    }
    Csv.write(table, file, Job.QUIET);
  }

  /** What was not measured is 0. */
  private static Number[] cells(int channel, SpotStandard standard) {
    return new Number[] {
      channel,
      standard.sigmaX(),
      standard.sigmaY(),
      standard.sigmaZ(),
      standard.psf.skew,
      standard.psf.wings,
      standard.psf.spread,
      standard.psf.misfit,
      standard.isMeasured() ? standard.amplitude : 0,
      standard.minQuality()
    };
  }

  /** The standards by channel. It reads the table also as a spreadsheet saves it. */
  public static Map<Integer, SpotStandard> read(File file) throws IOException {
    if (!file.isFile()) {
      throw new IOException("There is no file " + file + ".");
    }
    Columns table =
        CsvColumns.read(
            file, "not a spot standard, which is", HEADINGS, HEADINGS, Collections.emptyList());
    Map<Integer, SpotStandard> standards = new TreeMap<>();
    for (int row = 0; row < table.rows(); row++) {
      int channel = table.whole("channel", row, 1, Integer.MAX_VALUE);
      if (standards.put(channel, standard(table, row)) != null) {
        throw table.problem(row, "channel " + channel + " has a row already");
      }
    }
    return standards;
  }

  private static SpotStandard standard(Columns table, int row) {
    double sigmaZ = table.number("sigma_z", row, 0, SpotOptions.MAX_MEASURED);
    double[] sigmas = {
      table.number("sigma_x", row, SpotOptions.MIN_MEASURED, SpotOptions.MAX_MEASURED),
      table.number("sigma_y", row, SpotOptions.MIN_MEASURED, SpotOptions.MAX_MEASURED),
      sigmaZ == 0 ? 1 : Math.max(SpotOptions.MIN_MEASURED, sigmaZ)
    };
    Psf psf =
        new Psf(
            sigmas,
            table.number("skew", row, -0.9, 0.9),
            table.number("wings", row, -0.5, 0.9),
            table.number("size_spread", row, 0.01, 3),
            table.number("misfit", row, 0, 100));
    double amplitude = table.number("amplitude", row, 0, Float.MAX_VALUE);
    return new SpotStandard(
        psf,
        sigmaZ > 0,
        amplitude > 0 ? amplitude : Double.POSITIVE_INFINITY,
        table.number("min_quality", row, 0, Double.MAX_VALUE));
  }
}
