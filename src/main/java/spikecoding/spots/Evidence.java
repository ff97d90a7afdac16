package spikecoding.spots;

import static spikecoding.grid.Shape.AXES;
import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;
import static spikecoding.grid.Shape.Z;

import java.util.Arrays;
import java.util.List;

/** What a fit says of one of its emitters, once the others are subtracted. Immutable. */
final class Evidence {
  // The first guess at a half: its offset in sigmas, its amplitude, and its least size.
  private static final double HALF_GAP = 0.6;
  private static final double HALF_AMPLITUDE = 0.6;
  private static final double HALF_SIZE = 0.77;

  /** What is far sharper than the PSF is not therefore brighter. */
  private static final double MIN_FLATTENING = -0.25;

  final Emitter emitter;

  /** The amplitude over its standard error in pixel noise. */
  final double snr;

  /**
   * The amplitude of a typical spot that curves as much as this one does along its flattest
   * direction. It is 0 on a line or an edge, and low on something wide.
   */
  final double prominence;

  /** The level under the centre. */
  final double background;

  /** In noise units, how far the misfit would draw the emitter out along one direction. */
  final double stretch;

  private final double[] direction;

  Evidence(Fit fit, Emitter emitter) {
    this.emitter = emitter;
    Window window = fit.window;
    double[] light = fit.light(emitter);
    double[][] moments = new double[AXES][AXES];
    double[] offset = new double[AXES];
    double along = 0;
    double energy = 0;
    for (int i = 0; i < window.size; i++) {
      for (int a = 0; a < AXES; a++) {
        offset[a] = (window.places[a][i] - emitter.centre(a)) / emitter.sigma(a);
      }
      double variance = 1 / (window.weights[i] * window.weights[i]);
      double pull = light[i] * fit.misfit[i] * variance;
      for (int a = 0; a < AXES; a++) {
        for (int b = 0; b < AXES; b++) {
          moments[a][b] += pull * offset[a] * offset[b];
        }
      }
      along += pull;
      energy += light[i] * light[i] * variance;
    }
    PrincipalAxis longest = new PrincipalAxis(moments, window.shape);
    direction = longest.direction;
    // A share of the emitter's own curvature: 1 if it lies on a line as high as itself.
    double flattening = 2 * (longest.value - along) / energy;
    snr = Math.sqrt(Cholesky.dot(window.flatten(light), light));
    stretch = flattening * snr;
    // Blurred by the PSF, a spot of another size has another height and width than a typical one.
    double narrowing = 2 / (1 + emitter.scale * emitter.scale);
    double height = narrowing * emitter.scale * emitter.scale;
    double response = narrowing * (window.shape.depth() > 1 ? height * Math.sqrt(height) : height);
    prominence = emitter.amplitude * response * (1 - Math.max(MIN_FLATTENING, flattening));
    background = level(fit);
  }

  /** The plane's height at the pixel nearest to the centre. */
  private double level(Fit fit) {
    int[][] places = fit.window.places;
    double nearest = Double.POSITIVE_INFINITY;
    int at = -1;
    for (int i = 0; i < fit.window.size; i++) {
      double square = emitter.square(places[X][i], places[Y][i], places[Z][i]);
      at = square < nearest ? i : at;
      nearest = Math.min(nearest, square);
    }
    if (at < 0) {
      return Double.NaN;
    }
    double level = (fit.window.values[at] - fit.misfit[at]) / fit.window.weights[at];
    for (Emitter each : fit.emitters) {
      level -= each.at(places[X][at], places[Y][at], places[Z][at]);
    }
    return level;
  }

  /** Two emitters that share the light, either side of the centre along the stretch. */
  List<Emitter> halves() {
    return Arrays.asList(half(HALF_GAP), half(-HALF_GAP));
  }

  private Emitter half(double sigmas) {
    double[] offset = new double[AXES];
    Arrays.setAll(offset, axis -> sigmas * emitter.sigma(axis) * direction[axis]);
    double scale = Fit.clamp(1, HALF_SIZE * emitter.scale, emitter.scale);
    return emitter.moved(offset, HALF_AMPLITUDE * emitter.amplitude, scale);
  }
}
