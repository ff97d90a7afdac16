package spikecoding.benchmark;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import spikecoding.format.Columns;
import spikecoding.format.CsvColumns;
import spikecoding.grid.Job;
import spikecoding.grid.Volume;
import spikecoding.imagej.ImageFiles;
import spikecoding.imagej.Planes;
import spikecoding.spots.SpotFinder;
import spikecoding.spots.SpotOptions;
import spikecoding.spots.SpotStandard;
import spikecoding.spots.Spots;

/**
 * Scores the spot finder, with nothing given, on a folder of images. The labels of a.tif are in
 * a.csv, with the columns frame (from 0), x and y. Rows are matched to labels one to one, nearest
 * first, within a radius.
 */
final class SpotAccuracy {
  private static final double RADIUS = 2;
  private static final int CUTS = 200;
  private static final List<String> HEADINGS = Arrays.asList("frame", "x", "y");

  private SpotAccuracy() {}

  /** The radii, in pixels, are by the image's name without its extension. */
  static void print(File folder, Map<String, Double> radii) throws IOException {
    System.out.println("| Image | Labels | Found | Matched | F1 | F1 at the best cut | Sigma |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|");
    for (File image : ImageFiles.list(folder)) {
      String name = image.getName().replaceFirst("\\.\\w+$", "");
      List<double[]> labels = labels(new File(folder, name + ".csv"));
      Planes planes = new Planes(ImageFiles.open(image));
      List<Supplier<Volume>> frames = new ArrayList<>();
      planes.positions().forEach(position -> frames.add(() -> planes.volume(position)));
      SpotStandard standard =
          SpotFinder.measure(frames, planes.shape(), SpotOptions.auto(), Job.QUIET);
      SpotOptions uncut = SpotOptions.auto().standard(standard).minQuality(0);
      List<double[]> rows = rows(SpotFinder.findAll(frames, planes.shape(), uncut, Job.QUIET));
      int found = (int) rows.stream().filter(row -> row[3] >= standard.minQuality()).count();
      double radius = radii.getOrDefault(name, RADIUS);
      double best = 0;
      int most = Math.min(rows.size(), 2 * labels.size());
      for (int kept = most; kept > 0; kept -= 1 + most / CUTS) {
        best =
            Math.max(
                best,
                2.0 * matches(rows.subList(0, kept), labels, radius) / (kept + labels.size()));
      }
      int matched = matches(rows.subList(0, found), labels, radius);
      double f1 = 2.0 * matched / (found + labels.size());
      System.out.printf(
          Locale.ROOT,
          labels.isEmpty()
              ? "| %s | | %3$d | | | | %7$s |%n"
              : "| %s | %d | %d | %d | %.3f | %.3f | %s |%n",
          name,
          labels.size(),
          found,
          matched,
          f1,
          Math.max(f1, best),
          standard.isMeasured() ? String.format(Locale.ROOT, "%.2f", standard.sigmaX()) : "none");
    }
  }

  private static List<double[]> labels(File file) throws IOException {
    List<double[]> labels = new ArrayList<>();
    if (file.isFile()) {
      Columns table = CsvColumns.read(file, "not", HEADINGS, HEADINGS, Collections.emptyList());
      while (labels.size() < table.rows()) {
        labels.add(
            HEADINGS.stream()
                .mapToDouble(h -> table.number(h, labels.size(), -1e9, 1e9))
                .toArray());
      }
    }
    return labels;
  }

  /** Frame, x, y and quality, best first. */
  private static List<double[]> rows(List<Spots> frames) {
    List<double[]> rows = new ArrayList<>();
    for (int f = 0; f < frames.size(); f++) {
      int frame = f;
      frames
          .get(f)
          .list()
          .forEach(spot -> rows.add(new double[] {frame, spot.x(), spot.y(), spot.quality()}));
    }
    return rows.stream()
        .sorted(Comparator.comparingDouble(row -> -row[3]))
        .collect(Collectors.toList());
  }

  private static int matches(List<double[]> rows, List<double[]> labels, double radius) {
    List<double[]> pairs = new ArrayList<>();
    for (int r = 0; r < rows.size(); r++) {
      for (int l = 0; l < labels.size(); l++) {
        double dx = rows.get(r)[1] - labels.get(l)[1];
        double dy = rows.get(r)[2] - labels.get(l)[2];
        if (rows.get(r)[0] == labels.get(l)[0] && dx * dx + dy * dy <= radius * radius) {
          pairs.add(new double[] {dx * dx + dy * dy, r, rows.size() + l});
        }
      }
    }
    pairs.sort(Comparator.comparingDouble(pair -> pair[0]));
    boolean[] taken = new boolean[rows.size() + labels.size()];
    int matches = 0;
    for (double[] pair : pairs) {
      if (!taken[(int) pair[1]] && !taken[(int) pair[2]]) {
        taken[(int) pair[1]] = true;
        taken[(int) pair[2]] = true;
        matches++;
      }
    }
    return matches;
  }
}
