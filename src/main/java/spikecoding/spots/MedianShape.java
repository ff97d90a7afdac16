package spikecoding.spots;

import static spikecoding.grid.Shape.AXES;
import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The PSF that the shapes of some spots point to. The clearer half of them decide. Immutable. */
final class MedianShape {
  private static final int MIN_CLEAR = 8;
  private static final double MAX_SKEW = 0.7;

  // The wings move by at most a step a pass, since each spot's were found from a derivative.
  private static final double MIN_WINGS = -0.3;
  private static final double MAX_WINGS = 0.6;
  private static final double WINGS_STEP = 0.3;

  private static final double MIN_SPREAD = 0.03;
  private static final double MAX_SPREAD = 0.35;
  private static final double MIN_MISFIT = 0.02;

  /** Spots that vary in size vary in shape too, by this much more, up to a limit. */
  private static final double MISFIT_PER_SPREAD = 1.5;

  private static final double MAX_MISFIT_FROM_SPREAD = 0.2;

  /** The further a shape is from a Gaussian, the less one number says of its wings. */
  private static final double MISFIT_PER_WINGS = 0.5;

  private final List<SpotShape> all;
  private final List<SpotShape> clear;

  MedianShape(List<SpotShape> shapes) {
    all = new ArrayList<>(shapes);
    // Contrast favours narrow spots, which would make the PSF too narrow.
    all.sort(
        Comparator.comparingDouble(
            shape -> -shape.contrast * Math.max(1, shape.evidence.emitter.scale)));
    clear = all.subList(0, Math.max(Math.min(MIN_CLEAR, all.size()), all.size() / 2));
  }

  double misfit() {
    return values(clear, shape -> shape.misfit).median();
  }

  /** The successor of the PSF that the spots were fitted with. */
  Psf psf(Psf before, SpotOptions options) {
    double wings =
        Fit.clamp(
            values(clear, shape -> shape.wings).significantMedian(),
            Math.max(MIN_WINGS, before.wings - WINGS_STEP),
            Math.min(MAX_WINGS, before.wings + WINGS_STEP));
    double skew = values(clear, shape -> shape.value(SpotShape.SKEW, wings)).significantMedian();
    double[] sigmas = before.sigmas();
    for (int a = 0; a < AXES; a++) {
      int axis = a;
      Quantiles logs = values(clear, shape -> shape.value(axis, wings));
      if (!logs.isEmpty()) {
        double sigma = Fit.clamp(StrictMath.exp(logs.median()), sigmas[a] / 2, 2 * sigmas[a]);
        sigmas[a] = options.limit(sigma, axis);
      }
    }
    double spread = spread(wings);
    double misfit = Math.min(MAX_MISFIT_FROM_SPREAD, MISFIT_PER_SPREAD * (spread - MIN_SPREAD));
    misfit = Math.max(misfit, Math.max(MIN_MISFIT, MISFIT_PER_WINGS * Math.abs(wings)));
    return new Psf(
        sigmas,
        Fit.clamp(skew, -MAX_SKEW, MAX_SKEW),
        wings,
        Math.max(spread, options.spread()),
        Math.max(misfit, misfit()));
  }

  /** Blends read too wide, so only the narrow half shows how far sizes vary beyond noise. */
  private double spread(double wings) {
    Quantiles sizes = values(all, shape -> (shape.value(X, wings) + shape.value(Y, wings)) / 2);
    double scatter = sizes.median() - sizes.at(Quantiles.ONE_SIGMA_LOW);
    double noise = values(all, shape -> SpotShape.SIZE_ERROR / shape.evidence.snr).median();
    return Fit.clamp(
        Math.sqrt(Math.max(0, scatter * scatter - noise * noise)), MIN_SPREAD, MAX_SPREAD);
  }

  private static Quantiles values(List<SpotShape> shapes, ToDoubleFunction<SpotShape> value) {
    return new Quantiles(shapes.stream().mapToDouble(value));
  }
}
