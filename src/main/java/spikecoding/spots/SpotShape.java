package spikecoding.spots;

import static java.util.Collections.singletonList;
import static spikecoding.grid.Shape.AXES;
import static spikecoding.grid.Shape.X;

import java.util.Arrays;

/**
 * The shape of one spot, once its neighbours are subtracted: one Gauss-Newton step from the PSF
 * that it was fitted with. All pixels count alike, so the core decides. Immutable.
 */
final class SpotShape {
  // The parameters are the logarithm of the sigma along each axis, and then these.
  static final int SKEW = AXES;
  static final int WINGS = AXES + 1;

  // The standard errors of one spot's log size and of its wings, times its snr.
  static final double SIZE_ERROR = 1.3;
  private static final double WINGS_ERROR = 7;

  /** Wings under this are the flat top and steep rim of a small nucleus. */
  private static final double FLAT_TOP = -0.6;

  // A misfit's variance over its autocovariance, and its size over the flattening that it makes.
  private static final double PER_AUTOCOVARIANCE = 1.5;
  private static final double PER_FLATTENING = 0.75;

  private static final double NUDGE = 0.02;

  final Evidence evidence;
  final boolean saturated;
  final double contrast;
  final double wings;

  /** What the PSF leaves of the spot, as a share of its root mean square. */
  final double misfit;

  /** The other parameters, given the old wings, and how each falls as the wings rise. */
  private final double[] values;

  private final double[] tradeOffs;

  /** The last argument is {@link #nudged} of the residual's PSF. */
  SpotShape(Residual residual, Evidence evidence, double contrast, Psf[] nudged) {
    this.evidence = evidence;
    this.contrast = contrast;
    Emitter emitter = evidence.emitter;
    saturated = residual.lacksTop(emitter);
    Window window = Window.unweighted(residual, emitter);
    Fit fit = new Fit(window, singletonList(emitter));
    double[] light = fit.light(emitter);
    // The size is left out, as the sigmas together say the same.
    double[][] free = fit.derivatives(emitter);
    double[][] columns = new double[WINGS + free.length][];
    System.arraycopy(free, 0, columns, WINGS, free.length);
    columns[WINGS + Fit.SIZE] = new double[window.size];
    for (int k = 0; k < WINGS; k++) {
      columns[k] = derivative(window, light, nudged[k]);
    }
    double[] byWings = derivative(window, light, nudged[WINGS]);
    Cholesky normal = new Cholesky(Cholesky.gram(columns), 0);
    double[] shared = products(columns, byWings);
    values = normal.solve(products(columns, fit.misfit));
    tradeOffs = normal.solve(shared);
    wings =
        emitter.psf.wings
            + (Cholesky.dot(byWings, fit.misfit) - Cholesky.dot(shared, values))
                / (Cholesky.dot(byWings, byWings) - Cholesky.dot(shared, tradeOffs));
    for (int axis = 0; axis < AXES; axis++) {
      // At the end of an axis, a spot's size and place cannot be told apart.
      int pixel = emitter.pixel(axis, window.shape);
      values[axis] +=
          pixel > 0 && pixel + 1 < window.shape.length(axis)
              ? StrictMath.log(emitter.sigma(axis))
              : Double.NaN;
    }
    values[SKEW] += emitter.psf.skew;
    // Noise is taken out in two ways, as the noise curve mistakes some misfit for noise.
    double beyondNoise = fit.chiSquare - window.size * residual.variance(emitter);
    double left = Math.max(0, Math.max(beyondNoise, PER_AUTOCOVARIANCE * autocovariance(fit)));
    misfit =
        Math.max(
            Math.sqrt(left / fit.energy(emitter)),
            PER_FLATTENING * evidence.stretch / evidence.snr);
  }

  /** The PSF with each parameter in turn raised a little. */
  static Psf[] nudged(Psf psf) {
    Psf[] nudged = new Psf[WINGS + 1];
    for (int k = 0; k < nudged.length; k++) {
      double[] sigmas = psf.sigmas();
      if (k < AXES) {
        sigmas[k] *= StrictMath.exp(NUDGE);
      }
      double skew = psf.skew + (k == SKEW ? NUDGE : 0);
      nudged[k] = new Psf(sigmas, skew, psf.wings + (k == WINGS ? NUDGE : 0), psf.spread, 0);
    }
    return nudged;
  }

  boolean isSpotLike() {
    return Double.isFinite(wings + misfit) && wings > FLAT_TOP - 3 * WINGS_ERROR / evidence.snr;
  }

  /** A parameter other than the wings, given those. It is NaN where the spot cannot show it. */
  double value(int parameter, double givenWings) {
    return values[parameter] - tradeOffs[parameter] * (givenWings - evidence.emitter.psf.wings);
  }

  private double[] derivative(Window window, double[] light, Psf nudged) {
    double[] change = window.light(evidence.emitter.withPsf(nudged));
    Arrays.setAll(change, i -> (change[i] - light[i]) / NUDGE);
    return window.flatten(change);
  }

  private static double[] products(double[][] columns, double[] pixels) {
    return Arrays.stream(columns).mapToDouble(column -> Cholesky.dot(column, pixels)).toArray();
  }

  /** Of the misfit with itself one pixel further along x, to which white noise adds nothing. */
  private static double autocovariance(Fit fit) {
    int[] xs = fit.window.places[X];
    double sum = 0;
    for (int i = 1; i < fit.misfit.length; i++) {
      sum += xs[i] == xs[i - 1] + 1 ? fit.misfit[i] * fit.misfit[i - 1] : 0;
    }
    return sum;
  }
}
