package spikecoding.spots;

import java.util.Arrays;

/**
 * The point spread function: the shape of a typical spot, and how far single spots depart from it.
 *
 * <p>The shape is a Gaussian core plus a wider Gaussian for the wings, on an ellipse that may be
 * turned within the plane. Whatever the wings, it is 1 at the centre and 2.35 sigmas wide at half
 * height. Immutable.
 */
final class Psf {
  /** The wings' sigma over the core's. */
  private static final double WING_WIDTH = 2.2;

  /** The profile is tabulated against the squared distance in sigmas, up to this. */
  private static final int MAX_SQUARE = 36;

  private static final int STEPS = 16;
  private static final double NEGLIGIBLE = 1e-4;

  /** The correlation of x and y within a spot, which turns its ellipse. */
  final double skew;

  /** The wings' share of the height. It is negative for a shape with a flatter top. */
  final double wings;

  /** The standard deviation of the logarithm of single spots' sizes. */
  final double spread;

  /** What the shape leaves of a single spot, as a share of its root mean square. */
  final double misfit;

  private final double[] sigmas;
  private final double[] profile = new double[MAX_SQUARE * STEPS + 2];
  private final double reach;

  /** Keeps the array, which has a sigma for each axis, in that axis's pixels. */
  Psf(double[] sigmas, double skew, double wings, double spread, double misfit) {
    this.sigmas = sigmas;
    this.skew = skew;
    this.wings = wings;
    this.spread = spread;
    this.misfit = misfit;
    double halfHeight = 1;
    for (int i = 0; i < 30; i++) {
      halfHeight *= 0.5 + mixture(halfHeight);
    }
    double stretch = halfHeight / StrictMath.log(4);
    double rim = mixture(stretch * MAX_SQUARE);
    int last = 0;
    for (int i = 0; i < MAX_SQUARE * STEPS; i++) {
      // The wings are brought down to zero at the rim, where a step would look like structure.
      profile[i] = mixture(stretch * i / STEPS) - rim * i / (MAX_SQUARE * STEPS);
      last = Math.abs(profile[i]) > NEGLIGIBLE ? i : last;
    }
    Arrays.fill(profile, last + 1, profile.length, 0);
    reach = Math.sqrt((last + 1.0) / STEPS);
  }

  private double mixture(double square) {
    if (wings < 0) {
      return StrictMath.exp(-square / 2 + wings * square * square / 4);
    }
    return (1 - wings) * StrictMath.exp(-square / 2)
        + wings * StrictMath.exp(-square / (2 * WING_WIDTH * WING_WIDTH));
  }

  Psf withMisfit(double other) {
    return new Psf(sigmas, skew, wings, spread, other);
  }

  double sigma(int axis) {
    return sigmas[axis];
  }

  double[] sigmas() {
    return sigmas.clone();
  }

  /** The distance, in sigmas, beyond which a spot has no light. */
  double reach() {
    return reach;
  }

  /** The height at a squared distance in sigmas. */
  double height(double square) {
    if (square >= MAX_SQUARE) {
      return 0;
    }
    double at = square * STEPS;
    int i = (int) at;
    return profile[i] + (at - i) * (profile[i + 1] - profile[i]);
  }

  /** The derivative of {@link #height}, within six sigmas. */
  double slope(double square) {
    int i = (int) (square * STEPS);
    return (profile[i + 1] - profile[i]) * STEPS;
  }
}
