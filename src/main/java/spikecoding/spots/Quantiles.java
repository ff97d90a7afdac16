package spikecoding.spots;

import java.util.stream.DoubleStream;

/** The quantiles of some values, leaving out NaN. All are 0 if there are no values. Immutable. */
final class Quantiles {
  /** The share of a normal distribution that is more than one deviation under its mean. */
  static final double ONE_SIGMA_LOW = 0.16;

  private final double[] sorted;

  Quantiles(DoubleStream values) {
    sorted = values.filter(Double::isFinite).sorted().toArray();
  }

  boolean isEmpty() {
    return sorted.length == 0;
  }

  double at(double share) {
    double rank = share * (sorted.length - 1);
    int below = (int) rank;
    return isEmpty()
        ? 0
        : sorted[below] + (rank - below) * (sorted[(int) Math.ceil(rank)] - sorted[below]);
  }

  double median() {
    return at(0.5);
  }

  /** The median, or 0 if that is within two standard errors of it. */
  double significantMedian() {
    double deviation = (at(1 - ONE_SIGMA_LOW) - at(ONE_SIGMA_LOW)) / 2;
    double error = deviation * Math.sqrt(Math.PI / 2 / sorted.length);
    return Math.abs(median()) > 2 * error ? median() : 0;
  }
}
