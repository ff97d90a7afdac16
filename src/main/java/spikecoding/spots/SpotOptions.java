package spikecoding.spots;

import static spikecoding.grid.Shape.AXES;
import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;
import static spikecoding.grid.Shape.Z;

import java.util.ArrayList;
import java.util.List;

/**
 * What to look for. Whatever is not given is measured from the image. A sigma is a spot's full
 * width at half height over 2.35, in pixels. Immutable.
 *
 * <pre>{@code
 * SpotOptions.auto()
 * SpotOptions.sigma(1.2).sigmaZ(1.5).minQuality(300)
 * SpotOptions.auto().standard(earlier.standard())
 * }</pre>
 *
 * <p>A value that makes no sense throws {@link IllegalArgumentException}.
 */
public final class SpotOptions {
  /** Pure noise passes this less than once a megapixel. */
  public static final double DEFAULT_THRESHOLD = 5.2;

  /** Narrower spots have no position finer than a pixel, and look like hot pixels. */
  public static final double LEAST_SIGMA = 0.5;

  private static final double MAX_SIGMA = 50;

  // The range of a standard's sigmas, which pixels that are not square make wider.
  static final double MIN_MEASURED = 0.05;
  static final double MAX_MEASURED = 1000;

  /** Measuring starts from a diffraction-limited spot, and if that finds none, from a wide one. */
  private static final double[] FIRST_SIGMAS = {1.3, 3};

  /** Stacks are often sampled coarsely along z, so there it starts narrower by this share. */
  private static final double FIRST_DEPTH = 0.65;

  /** A spot of this sigma has under 1% of its light beside its central pixel or slice. */
  private static final double ONE_PIXEL = 0.3;

  /** A typed size stands if the measured one is within this factor of it. */
  private static final double AGREES = 1.05;

  /** Otherwise it is corrected, by at most this factor. */
  private static final double MAX_CORRECTION = 1.6;

  // Null where nothing was given. They are set only on a new copy.
  private Double sigma;
  private Double maxSigma;
  private Double sigmaZ;
  private Double minQuality;
  private SpotStandard standard;
  private double aspect = 1;
  private double threshold = DEFAULT_THRESHOLD;

  private SpotOptions() {}

  /** Measures size, shape and cut from the image. */
  public static SpotOptions auto() {
    return new SpotOptions();
  }

  /**
   * Spots of about this size along x, or the smallest of a range. The image corrects it if its
   * spots are clearly of another.
   */
  public static SpotOptions sigma(double sigma) {
    SpotOptions options = auto();
    options.sigma = checked("The spot sigma", sigma, LEAST_SIGMA, MAX_SIGMA);
    return options;
  }

  /** The largest size of a range, or 0 for none. */
  public SpotOptions maxSigma(double largest) {
    SpotOptions options = copy();
    double least = sigma == null ? LEAST_SIGMA : sigma;
    options.maxSigma = null;
    if (largest != 0) {
      options.maxSigma = checked("The largest sigma, unless 0,", largest, least, MAX_SIGMA);
    }
    return options;
  }

  /** The size along z, in slices, of a spot of the smallest size. It has no effect on a plane. */
  public SpotOptions sigmaZ(double slices) {
    SpotOptions options = copy();
    options.sigmaZ = checked("The sigma along z", slices, 0.1, MAX_SIGMA);
    return options;
  }

  /** A pixel's height over its width. A spot is expected to have sigma over this in rows. */
  public SpotOptions aspect(double heightOverWidth) {
    SpotOptions options = copy();
    options.aspect = checked("The pixel aspect", heightOverWidth, 0.1, 10);
    return options;
  }

  /** The least {@link Spot#snr} of a spot. Raising it only removes spots. */
  public SpotOptions threshold(double noiseUnits) {
    SpotOptions options = copy();
    options.threshold = checked("The threshold", noiseUnits, 1, Double.MAX_VALUE);
    return options;
  }

  /** The least {@link Spot#quality} of a spot, in place of the automatic or the standard's cut. */
  public SpotOptions minQuality(double intensity) {
    SpotOptions options = copy();
    options.minQuality = checked("The least quality", intensity, 0, Double.MAX_VALUE);
    return options;
  }

  /** Takes size, shape and cut from other images, instead of measuring them; null for none. */
  public SpotOptions standard(SpotStandard measured) {
    SpotOptions options = copy();
    options.standard = measured;
    return options;
  }

  /** Null if it is to be measured. */
  SpotStandard standard() {
    return standard;
  }

  double threshold() {
    return threshold;
  }

  SpotStandard withTypedCut(SpotStandard measured) {
    return minQuality == null ? measured : measured.withMinQuality(minQuality);
  }

  boolean hasTypedSize() {
    return sigma != null || maxSigma != null;
  }

  /** The shapes from which to start measuring, in turn. */
  List<Psf> guesses() {
    List<Psf> guesses = new ArrayList<>();
    for (double size : hasTypedSize() ? new double[] {smallest()} : FIRST_SIGMAS) {
      // The middle of a range is never far from any of its sizes.
      double middle = Math.sqrt(range());
      double[] sigmas = {size, size / aspect, sigmaZ == null ? FIRST_DEPTH * size : sigmaZ};
      for (int axis = 0; axis < AXES; axis++) {
        sigmas[axis] *= middle;
      }
      guesses.add(new Psf(sigmas, 0, 0, Math.max(0.25, spread()), 0.1));
    }
    return guesses;
  }

  /** The least spread of sizes that covers the range. */
  double spread() {
    return StrictMath.log(range()) / 2;
  }

  /** A measured sigma, kept near a typed one. */
  double limit(double measured, int axis) {
    if (!isTyped(axis)) {
      return Fit.clamp(measured, ONE_PIXEL, MAX_SIGMA);
    }
    double typed = guesses().get(0).sigma(axis);
    double factor = range() > 1 ? 1 : MAX_CORRECTION;
    return Fit.clamp(measured, typed / factor, typed * factor);
  }

  /** A measured PSF, but with each typed sigma that agrees with it. */
  Psf typedOr(Psf measured) {
    double[] sigmas = measured.sigmas();
    for (int axis = 0; axis < AXES; axis++) {
      double typed = guesses().get(0).sigma(axis);
      boolean agrees = Math.max(typed / sigmas[axis], sigmas[axis] / typed) < AGREES;
      sigmas[axis] = isTyped(axis) && agrees ? typed : sigmas[axis];
    }
    return new Psf(sigmas, measured.skew, measured.wings, measured.spread, measured.misfit);
  }

  /** The typed PSF, with only what cannot be typed from a measured one. */
  Psf typedWith(Psf measured) {
    Psf typed = guesses().get(0);
    double[] sigmas = typed.sigmas();
    sigmas[Z] = isTyped(Z) ? sigmas[Z] : measured.sigma(Z) * sigmas[X] / measured.sigma(X);
    return new Psf(sigmas, 0, Math.max(0, measured.wings), typed.spread, 0.04);
  }

  private boolean isTyped(int axis) {
    return axis == X || axis == Y ? hasTypedSize() : sigmaZ != null;
  }

  private double smallest() {
    return sigma != null ? sigma : Math.min(maxSigma, FIRST_SIGMAS[0]);
  }

  /** The largest size over the smallest. */
  private double range() {
    return maxSigma == null ? 1 : maxSigma / smallest();
  }

  private SpotOptions copy() {
    SpotOptions copy = new SpotOptions();
    copy.sigma = sigma;
    copy.maxSigma = maxSigma;
    copy.sigmaZ = sigmaZ;
    copy.minQuality = minQuality;
    copy.standard = standard;
    copy.aspect = aspect;
    copy.threshold = threshold;
    return copy;
  }

  private static double checked(String name, double value, double least, double most) {
    if (!(value >= least && value <= most)) {
      String range =
          most == Double.MAX_VALUE ? "at least " + least : "from " + least + " to " + most;
      throw new IllegalArgumentException(name + " must be " + range + ", not " + value + ".");
    }
    return value;
  }
}
