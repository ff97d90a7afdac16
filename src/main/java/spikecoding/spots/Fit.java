package spikecoding.spots;

import static spikecoding.grid.Shape.AXES;
import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;
import static spikecoding.grid.Shape.Z;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Emitters fitted to a window by weighted least squares (Levenberg and Marquardt). Each has a free
 * place and amplitude, and a size that is drawn towards the PSF's. Immutable.
 */
final class Fit {
  /** An emitter that grows to this many times the PSF's size is no spot. */
  static final double MAX_SCALE = 2.2;

  /** In pixels: what is narrower is a single pixel. */
  static final double MIN_SIGMA = 0.45;

  private static final int MAX_STEPS = 12;

  /** A fall in chi-square that is too small to change a decision or a position. */
  private static final double SETTLED = 0.2;

  /** So is a fall by this share of what noise does not explain. */
  private static final double SETTLED_SHARE = 0.01;

  /** In sigmas: pixels further from an emitter have no say in its steps. */
  private static final double FAR = 3.6;

  /** The most by which the logarithm of a size changes in one step. */
  private static final double MAX_SIZE_STEP = 0.3;

  private static final double FIRST_DAMPING = 0.003;

  // An emitter's unknowns are its amplitude, the logarithm of its size, and then its place.
  private static final int AMPLITUDE = 0;
  static final int SIZE = 1;
  private static final int PLACE = 2;
  private static final int UNKNOWNS = PLACE + AXES;

  final Window window;
  final List<Emitter> emitters;

  /** The weighted pixels that the emitters and the best plane leave. */
  final double[] misfit;

  final double chiSquare;

  private final List<double[]> lights = new ArrayList<>();

  /** Those of an emitter that can change: in a plane, all but z. */
  private final int unknowns;

  private final double cost;

  Fit(Window window, List<Emitter> emitters) {
    this.window = window;
    this.emitters = emitters;
    unknowns = PLACE + (window.shape.depth() > 1 ? AXES : 2);
    misfit = window.values.clone();
    double prior = 0;
    for (Emitter emitter : emitters) {
      lights.add(window.light(emitter));
      Window.add(misfit, -1, lights.get(lights.size() - 1));
      prior += oddness(emitter) * oddness(emitter);
    }
    chiSquare = Cholesky.dot(window.flatten(misfit), misfit);
    cost = chiSquare + prior;
  }

  /** The best fit near a first guess, with the emitters in the same order. */
  static Fit of(Window window, List<Emitter> guess) {
    Fit fit = new Fit(window, guess);
    double damping = FIRST_DAMPING;
    double[][] normal = null;
    double[] gradient = new double[guess.size() * UNKNOWNS];
    for (int step = 0; step < MAX_STEPS && !guess.isEmpty(); step++) {
      normal = normal == null ? fit.normalEquations(gradient) : normal;
      double[] change = new Cholesky(normal, damping).solve(gradient);
      double settled = SETTLED + SETTLED_SHARE * fit.excess();
      Fit next = new Fit(window, fit.moved(change));
      double fall = fit.cost - next.cost;
      if (fall > 0) {
        fit = next;
        normal = null;
      }
      if (Math.abs(fall) < settled) {
        break;
      }
      damping *= fall > 0 ? 0.25 : 10;
    }
    return fit;
  }

  /** By how many of the usual spreads an emitter's size differs from the PSF's. */
  static double oddness(Emitter emitter) {
    return StrictMath.log(emitter.scale) / emitter.psf.spread;
  }

  /** A copy of one of the emitters' weighted light. */
  double[] light(Emitter emitter) {
    return lights.get(emitters.indexOf(emitter)).clone();
  }

  /** The chi-square of that, less what the plane can explain. */
  double energy(Emitter emitter) {
    double[] light = window.flatten(light(emitter));
    return Cholesky.dot(light, light);
  }

  /** How far the chi-square exceeds what noise would leave. */
  double excess() {
    return Math.max(0, chiSquare - window.size + unknowns * emitters.size());
  }

  /** Writes the derivatives of an emitter's weighted light at a pixel, unless it is far away. */
  private boolean derive(Emitter emitter, int pixel, double[] derivatives, int at) {
    double dx = window.places[X][pixel] - emitter.centre(X);
    double dy = window.places[Y][pixel] - emitter.centre(Y);
    double dz = window.places[Z][pixel] - emitter.centre(Z);
    double u = emitter.xx * dx + emitter.xy * dy;
    double v = emitter.xy * dx + emitter.yy * dy;
    double w = emitter.zz * dz;
    double square = u * dx + v * dy + w * dz;
    if (square > FAR * FAR) {
      return false;
    }
    double pull = -2 * window.weights[pixel] * emitter.amplitude * emitter.psf.slope(square);
    derivatives[at + AMPLITUDE] = window.weights[pixel] * emitter.psf.height(square);
    derivatives[at + SIZE] = pull * square;
    derivatives[at + PLACE + X] = pull * u;
    derivatives[at + PLACE + Y] = pull * v;
    derivatives[at + PLACE + Z] = pull * w;
    return true;
  }

  /** The derivatives of an emitter's weighted light by its unknowns, without their planes. */
  double[][] derivatives(Emitter emitter) {
    double[][] columns = new double[UNKNOWNS][window.size];
    double[] derivatives = new double[UNKNOWNS];
    for (int i = 0; i < window.size; i++) {
      boolean near = derive(emitter, i, derivatives, 0);
      for (int k = 0; near && k < UNKNOWNS; k++) {
        columns[k][i] = derivatives[k];
      }
    }
    Arrays.stream(columns).forEach(window::flatten);
    return columns;
  }

  /** Returns the lower triangle, and fills in the right-hand side. */
  private double[][] normalEquations(double[] gradient) {
    double[][] normal = new double[gradient.length][gradient.length];
    double[][] withPlane = new double[gradient.length][Window.PLANE_TERMS];
    Arrays.fill(gradient, 0);
    sumOverPixels(normal, withPlane, gradient);
    for (int a = 0; a < gradient.length; a++) {
      for (int b = 0; b <= a; b++) {
        normal[a][b] -= Cholesky.dot(withPlane[a], withPlane[b]);
      }
    }
    for (int e = 0; e < emitters.size(); e++) {
      double spread = emitters.get(e).psf.spread;
      int size = e * UNKNOWNS + SIZE;
      normal[size][size] += 1 / (spread * spread);
      gradient[size] -= oddness(emitters.get(e)) / spread;
    }
    return normal;
  }

  /**
   * Fits spend their time here. Each pixel is near only some of the emitters, and skips the rest.
   */
  private void sumOverPixels(double[][] normal, double[][] withPlane, double[] gradient) {
    Emitter[] all = emitters.toArray(new Emitter[0]);
    double[] derivatives = new double[gradient.length];
    int[] near = new int[all.length];
    double[][] planes = window.planes;
    for (int i = 0; i < window.size; i++) {
      int count = 0;
      for (int first = 0; first < gradient.length; first += UNKNOWNS) {
        if (derive(all[first / UNKNOWNS], i, derivatives, first)) {
          near[count++] = first;
          for (int a = first; a < first + unknowns; a++) {
            double value = derivatives[a];
            gradient[a] += value * misfit[i];
            for (int term = 0; term < Window.PLANE_TERMS; term++) {
              withPlane[a][term] += value * planes[term][i];
            }
            for (int n = 0; n < count; n++) {
              for (int k = 0; k < UNKNOWNS; k++) {
                normal[a][near[n] + k] += value * derivatives[near[n] + k];
              }
            }
          }
        }
      }
    }
  }

  /** The change is limited to where the derivatives still hold. */
  private List<Emitter> moved(double[] change) {
    List<Emitter> moved = new ArrayList<>(emitters.size());
    for (Emitter emitter : emitters) {
      int first = moved.size() * UNKNOWNS;
      double[] offset = new double[AXES];
      for (int axis = 0; PLACE + axis < unknowns; axis++) {
        double at = emitter.centre(axis);
        double stride = emitter.sigma(axis);
        double wanted = at + clamp(change[first + PLACE + axis], -stride, stride);
        // What lies beside the image must be free to leave it; what the end slices show counts.
        double overhang = axis == Z ? 0.5 : 1;
        offset[axis] = clamp(wanted, -overhang, window.shape.length(axis) - 1 + overhang) - at;
      }
      double amplitude = emitter.amplitude + change[first + AMPLITUDE];
      double scale =
          emitter.scale
              * StrictMath.exp(clamp(change[first + SIZE], -MAX_SIZE_STEP, MAX_SIZE_STEP));
      moved.add(
          emitter.moved(
              offset,
              Math.max(emitter.amplitude / 4, amplitude),
              clamp(scale, clamp(MIN_SIGMA / emitter.psf.sigma(X), 1 / MAX_SCALE, 1), MAX_SCALE)));
    }
    return moved;
  }

  static double clamp(double value, double least, double most) {
    return Math.max(least, Math.min(most, value));
  }
}
