package spikecoding.spots;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/** Finds what is typical among peaks by their light, since by number the dimmest would win. */
final class Light {
  /** As a power of a height: its light, and a little more, where debris has not been left out. */
  static final double FAVOURING_BRIGHT = 1.25;

  /** At most so many of the highest peaks, and a tenth of all, count as no higher than the next. */
  private static final int OUTLIERS = 3;

  private Light() {}

  /** The height above which lies half of the sum of a power of the heights; 0 if there are none. */
  static double median(DoubleStream heights, double power) {
    double[] sorted = heights.sorted().toArray();
    int highest = sorted.length - 1 - Math.min(OUTLIERS, sorted.length / 10);
    double[] weights =
        Arrays.stream(sorted)
            .map(h -> StrictMath.pow(Math.min(h, sorted[highest]), power))
            .toArray();
    double left = Arrays.stream(weights).sum() / 2;
    for (int i = sorted.length - 1; i >= 0; i--) {
      left -= weights[i];
      if (left <= 0) {
        return sorted[i];
      }
    }
    return 0;
  }
}
