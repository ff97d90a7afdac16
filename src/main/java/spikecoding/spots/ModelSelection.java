package spikecoding.spots;

import java.util.List;

/** Decides whether a fit with one emitter more is the better explanation. Immutable. */
final class ModelSelection {
  /** In sigmas: emitters closer than this could be one. */
  static final double CLOSE = 2.5;

  /** The share of the typical amplitude from which an emitter is as bright as a spot. */
  static final double BRIGHT = 0.35;

  /** The snr from which an emitter is kept in the model, though it may not be reported. */
  private static final double KEPT = 4;

  /** A further emitter must explain more than this many of the usual errors in a spot's shape. */
  private static final double SHAPE_ERRORS = 2;

  /** It must also explain more than this share of the misfit that it leaves, as in an F-test. */
  private static final double LEFT_OVER = 0.3;

  /** An emitter of a very unusual size costs this share of another. */
  private static final double ODD_SIZE = 0.85;

  /**
   * The dimmer of a close pair pays for the roughness too, under this many times {@link #bright}.
   */
  private static final double DIM_HALF = 1.4;

  /** A split is tried if the stretch is this share of what it would take to win. */
  private static final double STRETCH_HINT = 0.5;

  /** The highest peak that a misfit leaves, over its root mean square. */
  private static final double MISFIT_PEAK = 1.5;

  /** As a share of {@link #bright}. */
  private static final double FAINT = 0.4;

  /** The least snr of an emitter. */
  final double threshold;

  /**
   * Emitters above this amplitude are tried wherever pixel noise allows, since a crowd is rough
   * until it has been fitted. Dimmer ones must stand out from the roughness.
   */
  final double bright;

  final boolean takesDim;

  /** The typical amplitude is infinite if it is not known. */
  ModelSelection(double threshold, double typical, boolean takesDim) {
    this.threshold = Math.min(threshold, KEPT);
    this.takesDim = takesDim;
    bright = BRIGHT * typical;
  }

  /** Whether the pixels might do without an emitter. The others are nearest first. */
  boolean isInDoubt(Evidence evidence, List<Emitter> others) {
    return evidence.snr < threshold
        || !others.isEmpty() && evidence.emitter.distance(others.get(0)) < CLOSE;
  }

  /** Whether a peak is so far under the typical spot that a rough fit, by itself, will do. */
  boolean isFaint(Emitter peak) {
    return peak.amplitude < FAINT * bright && Double.isFinite(bright);
  }

  /** Whether a peak is no higher than the errors in a neighbour's shape. */
  boolean couldBeMisfit(Emitter peak, Emitter neighbour) {
    return peak.amplitude < MISFIT_PEAK * peak.psf.misfit * neighbour.amplitude;
  }

  /** Whether it is worth trying to split an emitter. */
  boolean isStretched(Evidence evidence) {
    double shapeError = SHAPE_ERRORS * evidence.emitter.psf.misfit * evidence.snr;
    return evidence.stretch > STRETCH_HINT * Math.max(threshold, shapeError);
  }

  /** Whether the first emitter of one fit lowers the chi-square of another by over its price. */
  boolean prefers(Fit with, Fit without, Residual residual) {
    Emitter first = with.emitters.get(0);
    double dimmest = first.amplitude;
    double energy = 0;
    int close = 0;
    for (Emitter emitter : with.emitters) {
      if (first.distance(emitter) < CLOSE) {
        close++;
        dimmest = Math.min(dimmest, emitter.amplitude);
        energy = Math.max(energy, with.energy(emitter));
      }
    }
    double snr = threshold;
    if (close > 1 && dimmest < DIM_HALF * bright) {
      snr *= Math.max(1, residual.curvature.roughness(first) / residual.noiseRoughness(first));
    }
    double shapeError = SHAPE_ERRORS * first.psf.misfit;
    double price = Math.max(snr * snr, shapeError * shapeError * energy);
    price = close > 1 ? Math.max(price, LEFT_OVER * with.excess()) : price;
    return (takesDim || dimmest >= bright)
        && without.chiSquare - with.chiSquare > price * (1 + oddSizes(with) - oddSizes(without));
  }

  private static double oddSizes(Fit fit) {
    double sum = 0;
    for (Emitter emitter : fit.emitters) {
      double oddness = Fit.oddness(emitter) / 3;
      sum += ODD_SIZE * Math.min(1, oddness * oddness);
    }
    return sum;
  }
}
