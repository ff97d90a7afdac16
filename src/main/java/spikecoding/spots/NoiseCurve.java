package spikecoding.spots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import spikecoding.code.Noise;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;

/**
 * The variance of a pixel as a function of brightness, which needs no gain or offset. It is that of
 * second differences, at pixels from all over the image, in bins of brightness. Not thread-safe.
 */
final class NoiseCurve {
  private static final int MAX_SAMPLES = 1 << 14;
  private static final int MIN_BIN = 128;
  private static final int EVEN_BINS = 6;

  /** Squares beyond this many variances are outliers; Gaussian noise loses 0.1% to it. */
  private static final double OUTLIER = 16;

  /** In images without noise, this share of the range of brightness stands in for it. */
  private static final double FLOOR = 3e-5;

  /** The sampled pixels' indices, from the darkest to the brightest. */
  private final int[] pixels;

  private final List<Integer> edges = new ArrayList<>();
  private final double[] levels;
  private final double[] variances;
  private final double floor;

  /** Takes the brightness from a smoothed image, except where {@code known} is NaN. */
  NoiseCurve(Volume smoothed, Volume known) {
    pixels = sample(smoothed, known);
    int count = pixels.length;
    // Even bins, then ever smaller ones, since spots are the rare bright pixels.
    int from = 0;
    edges.add(from);
    while (count - from >= 2 * MIN_BIN) {
      from += Math.max(MIN_BIN, Math.min(count / EVEN_BINS, (count - from) / 2));
      edges.add(from);
    }
    edges.add(count);
    levels = new double[edges.size()];
    variances = new double[edges.size()];
    for (int bin = 0; bin + 1 < levels.length; bin++) {
      levels[bin] = smoothed.get(pixels[(edges.get(bin) + edges.get(bin + 1)) / 2]);
    }
    levels[levels.length - 1] = smoothed.max();
    double least = FLOOR * (levels[levels.length - 1] - levels[0]);
    floor = Math.max(least * least, Float.MIN_NORMAL);
  }

  private static int[] sample(Volume smoothed, Volume known) {
    long size = smoothed.shape().size();
    long[] keys = new long[(int) Math.min(size, MAX_SAMPLES)];
    int count = 0;
    for (long i = 0; count < keys.length && i < size; i++) {
      // Stepping by a prime larger than any block visits each pixel once, in scattered order.
      int pixel = (int) (i * 2_147_483_659L % size);
      if (!Float.isNaN(known.get(pixel))) {
        int bits = Float.floatToIntBits(smoothed.get(pixel));
        keys[count++] = (long) (bits ^ (bits >> 31 & Integer.MAX_VALUE)) << 32 | pixel;
      }
    }
    Arrays.sort(keys, 0, count);
    return Arrays.stream(keys, 0, count).mapToInt(key -> (int) key).toArray();
  }

  /** Measures the noise anew, on what the spots found so far leave of the image. */
  void measure(Volume residual) {
    Shape shape = residual.shape();
    double[] squares = new double[pixels.length];
    for (int i = 0; i < squares.length; i++) {
      double difference =
          Noise.secondDifference(residual, pixels[i] % shape.width(), pixels[i] / shape.width());
      squares[i] = difference * difference;
    }
    int last = levels.length - 1;
    double error = 0;
    boolean flat = true;
    for (int bin = 0; bin < last; bin++) {
      int from = edges.get(bin);
      int to = edges.get(bin + 1);
      error = Math.sqrt(2.0 / (to - from));
      double variance = trimmedMean(squares, from, to);
      // Clipping hides noise at the top, but what it hides is no less uncertain. So the curve never
      // falls, and must not rise on each small bin's luck.
      variances[bin] =
          flat ? Math.max(floor, variance) : Math.max(variances[bin - 1], variance / (1 + error));
      if (flat) {
        // Where all is flat, the noise is clipped or counted in photons, and no less than next
        // above.
        Arrays.fill(variances, 0, bin, variances[bin]);
        flat = variance == 0;
      }
    }
    // The brightest pixels are too few for a bin; shot noise goes on in a straight line.
    double span = levels[last - 1] - levels[0];
    double rise = Math.max(0, variances[last - 1] / (1 + error) - variances[0]);
    double slope = span > 0 ? rise / span : 0;
    variances[last] = variances[last - 1] + slope * (levels[last] - levels[last - 1]);
  }

  double variance(double level) {
    int bin = 0;
    while (bin + 2 < levels.length && levels[bin + 1] < level) {
      bin++;
    }
    double run = levels[bin + 1] - levels[bin];
    double share = run > 0 ? Math.max(0, level - levels[bin]) / run : 0;
    return variances[bin] + share * (variances[bin + 1] - variances[bin]);
  }

  /**
   * The mean without NaN and outliers; 0 if hardly anything else is there. A median would be
   * simpler, but is far off when the values are a few grey levels or photons.
   */
  private static double trimmedMean(double[] squares, int from, int to) {
    double mean = Double.POSITIVE_INFINITY;
    for (int round = 0; round < 5; round++) {
      double sum = 0;
      int count = 0;
      for (int i = from; i < to; i++) {
        if (squares[i] <= OUTLIER * mean) {
          sum += squares[i];
          count++;
        }
      }
      mean = count < MIN_BIN / 16 ? 0 : sum / count;
    }
    return mean;
  }
}
