package spikecoding.spots;

import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;
import static spikecoding.grid.Shape.Z;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * What counts as a spot in one channel: its size, shape and amplitude, and the cut on quality. With
 * one standard, all images of a study are judged alike. Immutable.
 *
 * @see SpotOptions#standard(SpotStandard)
 * @see StandardFile
 */
public final class SpotStandard {
  final Psf psf;

  /** The typical spot's. It is infinite if there was no spot to measure. */
  final double amplitude;

  private final boolean inVolumes;
  private final double minQuality;

  SpotStandard(Psf psf, boolean inVolumes, double amplitude, double minQuality) {
    this.psf = psf;
    this.inVolumes = inVolumes;
    this.amplitude = amplitude;
    this.minQuality = minQuality;
  }

  /** The full width at half height along x, over 2.35, in pixels. */
  public double sigmaX() {
    return psf.sigma(X);
  }

  public double sigmaY() {
    return psf.sigma(Y);
  }

  /** In slices; 0 if only planes were measured. */
  public double sigmaZ() {
    return inVolumes ? psf.sigma(Z) : 0;
  }

  /** The share of the height that is in wide wings: 0 for a Gaussian, less for a flatter top. */
  public double wings() {
    return psf.wings;
  }

  /** The longest width within the plane over the shortest. */
  public double elongation() {
    double xx = sigmaX() * sigmaX();
    double yy = sigmaY() * sigmaY();
    double gap = StrictMath.hypot(xx - yy, 2 * psf.skew * sigmaX() * sigmaY());
    return Math.sqrt((xx + yy + gap) / (xx + yy - gap));
  }

  /** Spots of a lower {@link Spot#quality} are not reported. */
  public double minQuality() {
    return minQuality;
  }

  /** Whether there were spots to measure. If not, size and shape are only assumed. */
  public boolean isMeasured() {
    return Double.isFinite(amplitude);
  }

  SpotStandard withMinQuality(double cut) {
    return new SpotStandard(psf, inVolumes, amplitude, cut);
  }

  /** A value to three digits, so that it can be read in a summary, and typed again. */
  static double rounded(double value) {
    return new BigDecimal(value).round(new MathContext(3)).doubleValue();
  }
}
