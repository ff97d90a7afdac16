package spikecoding.spots;

import static spikecoding.grid.Shape.AXES;
import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;
import static spikecoding.grid.Shape.Z;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import spikecoding.grid.Correlation;
import spikecoding.grid.Inpainting;
import spikecoding.grid.Job;
import spikecoding.grid.Kernel;
import spikecoding.grid.Lattice;
import spikecoding.grid.Profile;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;

/**
 * How an image curves at the size of a spot: second differences, a sigma or so apart, of the image
 * blurred by a spot. Values are scaled so that a lone spot gives its amplitude. A line or an edge
 * has a Laplacian like a spot's, but no curvature along itself. Not thread-safe.
 */
final class Curvature {
  // In sigmas.
  private static final double BLUR = 0.85;
  private static final double STEP = 1.5;

  /** The weight of a mixed difference. The usual quarter would leave a diagonal line curved. */
  private static final double MIXED = 0.4;

  private final Volume known;
  private final Psf psf;
  private final Shape shape;
  private final Profile[] blurs = new Profile[AXES];
  private final int[] steps = new int[AXES];

  /** One over the second difference along each axis of a spot of amplitude 1. */
  private final float[] gains = new float[AXES];

  private final int axes;
  private final Volume blurred;
  private final Volume laplacian;
  private Roughness roughness;

  /** Pixels that are NaN in {@code known} have no say in the roughness. */
  Curvature(Volume known, Psf psf) {
    this.known = known;
    this.psf = psf;
    shape = known.shape();
    blurred = new Volume(shape);
    laplacian = new Volume(shape);
    double height = 1;
    for (int axis = 0; axis < AXES; axis++) {
      boolean spans = shape.length(axis) > 1;
      blurs[axis] =
          spans ? Profile.gaussian(BLUR * psf.sigma(axis)).trimmed(1e-3) : Profile.IMPULSE;
      steps[axis] = spans ? (int) Math.max(1, Math.round(STEP * psf.sigma(axis))) : 0;
      height *= blurredSpot(psf, axis, 0);
    }
    axes = (int) Arrays.stream(steps).filter(step -> step > 0).count();
    for (int axis = 0; axis < AXES; axis++) {
      double fall = 1 - blurredSpot(psf, axis, steps[axis]) / blurredSpot(psf, axis, 0);
      gains[axis] = fall > 0 ? (float) (0.5 / (height * fall)) : 0;
    }
  }

  /** The curvature of an image that has a known pixel. */
  static Curvature of(Volume image, Psf psf, Job job) {
    Volume filled = image.copy();
    Inpainting.fill(filled, job);
    Curvature curvature = new Curvature(image, psf);
    curvature.measure(filled);
    return curvature;
  }

  private double blurredSpot(Psf psf, int axis, int at) {
    double sum = 0;
    for (int i = blurs[axis].first(); i <= blurs[axis].last(); i++) {
      double distance = (at - i) / psf.sigma(axis);
      sum += blurs[axis].at(i) * psf.height(distance * distance);
    }
    return sum;
  }

  /** Filters an image that has no missing pixel. */
  void measure(Volume image) {
    Kernel kernel = Kernel.ZERO.plus(blurs[X], blurs[Y], blurs[Z]).wrapped(shape);
    Correlation.tasks(image, kernel, new Lattice(shape, 1, 1, 1), blurred).forEach(Runnable::run);
    float[] left = new float[shape.width()];
    float[] right = new float[shape.width()];
    for (int z = 0; z < shape.depth(); z++) {
      for (int y = 0; y < shape.height(); y++) {
        float[] middle = row(y, z);
        float[] sum = laplacian.row(y, z);
        shift(middle, -steps[X], left);
        shift(middle, steps[X], right);
        Arrays.fill(sum, 0);
        addDifference(sum, X, middle, left, right);
        addDifference(sum, Y, middle, row(y - steps[Y], z), row(y + steps[Y], z));
        addDifference(sum, Z, middle, row(y, z - steps[Z]), row(y, z + steps[Z]));
      }
    }
    roughness = new Roughness(laplacian, known, psf);
  }

  private static void shift(float[] row, int by, float[] shifted) {
    int edge = Math.min(row.length, Math.abs(by));
    System.arraycopy(row, by > 0 ? edge : 0, shifted, by > 0 ? 0 : edge, row.length - edge);
    for (int i = 0; i < edge; i++) {
      int x = by > 0 ? row.length - 1 - i : i;
      shifted[x] = row[Shape.mirror(x + by, row.length)];
    }
  }

  private void addDifference(float[] sum, int axis, float[] middle, float[] before, float[] after) {
    float gain = gains[axis] / Math.max(1, axes);
    for (int x = 0; gain > 0 && x < sum.length; x++) {
      sum[x] += gain * ((middle[x] - before[x]) + (middle[x] - after[x]));
    }
  }

  Volume blurred() {
    return blurred;
  }

  /** The mean of the curvatures along the axes. It is positive on a bright spot. */
  Volume laplacian() {
    return laplacian;
  }

  double roughness(Emitter emitter) {
    return roughness.at(emitter.pixel(X, shape), emitter.pixel(Y, shape), emitter.pixel(Z, shape));
  }

  /** The maxima above so many roughnesses or above a height, highest first. */
  List<Peak> peaks(double contrast, double height) {
    List<Peak> peaks = new ArrayList<>();
    float[] deviations = new float[shape.width()];
    for (int z = 0; z < shape.depth(); z++) {
      for (int y = 0; y < shape.height(); y++) {
        float[] row = laplacian.row(y, z);
        roughness.fillRow(y, z, deviations);
        for (int x = next(row, 0, deviations, contrast, height);
            x < row.length;
            x = next(row, x + 1, deviations, contrast, height)) {
          if (isMaximum(x, y, z)) {
            Emitter guess = new Emitter(psf, new double[] {x, y, z}, row[x], 1);
            peaks.add(new Peak(guess, least(x, y, z), deviations[x]));
          }
        }
      }
    }
    peaks.sort(Comparator.comparingDouble(peak -> -peak.emitter.amplitude));
    return peaks;
  }

  /** The first pixel, from some x on, that is high enough; or the row's length. */
  private static int next(
      float[] row, int from, float[] deviations, double contrast, double height) {
    int x = from;
    while (x < row.length && !(row[x] > contrast * deviations[x] || row[x] > height)) {
      x++;
    }
    return x;
  }

  /** Of equal neighbours, the first counts. */
  private boolean isMaximum(int x, int y, int z) {
    float value = laplacian.row(y, z)[x];
    boolean before = true;
    for (int k = Math.max(0, z - 1); k <= Math.min(shape.depth() - 1, z + 1); k++) {
      for (int j = Math.max(0, y - 1); j <= Math.min(shape.height() - 1, y + 1); j++) {
        float[] row = laplacian.row(j, k);
        for (int i = Math.max(0, x - 1); i <= Math.min(row.length - 1, x + 1); i++) {
          before &= i != x || j != y || k != z;
          if (row[i] > value || before && row[i] == value) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** The curvature under an emitter, along the direction in which it is least. */
  double least(Emitter emitter) {
    return least(emitter.pixel(X, shape), emitter.pixel(Y, shape), emitter.pixel(Z, shape));
  }

  private double least(int x, int y, int z) {
    double[][] hessian = new double[AXES][AXES];
    for (int a = 0; a < AXES; a++) {
      for (int b = 0; b <= a; b++) {
        double difference =
            a == b
                ? 2 * row(y, z)[x] - pair(x, y, z, a, a, 0)
                : MIXED * (pair(x, y, z, a, b, -1) - pair(x, y, z, a, b, 1));
        hessian[a][b] = -Math.sqrt(gains[a]) * Math.sqrt(gains[b]) * difference;
        hessian[b][a] = hessian[a][b];
      }
    }
    return -new PrincipalAxis(hessian, shape).value;
  }

  /** The sum of the two values on opposite sides: a step along a, and so many along b. */
  private double pair(int x, int y, int z, int a, int b, int alongB) {
    int[] step = new int[AXES];
    step[a] = steps[a];
    step[b] += alongB * steps[b];
    return (double) row(y + step[Y], z + step[Z])[Shape.mirror(x + step[X], shape.width())]
        + row(y - step[Y], z - step[Z])[Shape.mirror(x - step[X], shape.width())];
  }

  private float[] row(int y, int z) {
    return blurred.row(Shape.mirror(y, shape.height()), Shape.mirror(z, shape.depth()));
  }

  /** The standard deviation of the Laplacian in white noise of variance 1. */
  double noiseGain() {
    double energy = 1;
    double mean = 0;
    double variance = 0;
    for (int axis = 0; axis < AXES; axis++) {
      double own = autocorrelation(axis, 0);
      double one = autocorrelation(axis, steps[axis]) / own;
      double two = autocorrelation(axis, 2 * steps[axis]) / own;
      double difference = gains[axis] * (2 - 2 * one);
      energy *= own;
      mean += difference;
      variance += (double) gains[axis] * gains[axis] * (6 - 8 * one + 2 * two);
      variance -= difference * difference;
    }
    return Math.sqrt(energy * (variance + mean * mean)) / Math.max(1, axes);
  }

  private double autocorrelation(int axis, int offset) {
    return blurs[axis].overlap(blurs[axis], offset, 1 << 20);
  }
}
