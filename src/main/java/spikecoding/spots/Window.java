package spikecoding.spots;

import static java.util.Collections.singletonList;
import static spikecoding.grid.Shape.AXES;
import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;
import static spikecoding.grid.Shape.Z;

import java.util.Arrays;
import java.util.List;
import spikecoding.grid.Shape;

/**
 * The pixels round some emitters, without the light of all others, in units of their noise. The
 * background is a free tilted plane, which is projected out of everything. Immutable.
 */
final class Window {
  /** A level, and a slope along each axis. */
  static final int PLANE_TERMS = 1 + AXES;

  /** In sigmas. */
  private static final double RADIUS = 3.5;

  private static final double RADIUS_IN_3D = 3.2;

  private static final double WIDE_RADIUS = 5;

  /** The least radius in pixels: however small a spot, it needs some background round it. */
  private static final double MIN_PIXELS = 2.3;

  final Shape shape;
  final int size;

  /** Each pixel's coordinates, by axis. */
  final int[][] places = new int[AXES][];

  /** One over the standard deviation of each pixel's noise. */
  final double[] weights;

  /** The pixels times their weights. */
  final double[] values;

  /** An orthonormal basis of the weighted planes. A term that adds nothing is all zeros. */
  final double[][] planes = new double[PLANE_TERMS][];

  private int rank;

  /** The window that covers some emitters, with the light of a subtracted few put back. */
  Window(Residual residual, List<Emitter> covered, List<Emitter> restored) {
    this(residual, covered, restored, true, residual.shape.depth() > 1 ? RADIUS_IN_3D : RADIUS);
  }

  /** The window of one subtracted emitter, in which all pixels have the weight 1. */
  static Window unweighted(Residual residual, Emitter emitter) {
    return new Window(residual, singletonList(emitter), singletonList(emitter), false, RADIUS);
  }

  /** The window of one subtracted emitter, so wide that the plane's slope costs no precision. */
  static Window wide(Residual residual, Emitter emitter) {
    return new Window(residual, singletonList(emitter), singletonList(emitter), true, WIDE_RADIUS);
  }

  private Window(
      Residual residual,
      List<Emitter> covered,
      List<Emitter> restored,
      boolean weighted,
      double radius) {
    shape = residual.shape;
    size = choosePixels(residual, covered, radius);
    weights = new double[size];
    values = new double[size];
    read(residual, weighted);
    for (Emitter emitter : restored) {
      add(values, 1, light(emitter));
    }
    addPlane(weights.clone());
    for (int axis = 0; axis < AXES; axis++) {
      addPlane(slope(places[axis]));
    }
    Arrays.fill(planes, rank, PLANE_TERMS, new double[size]);
  }

  private int choosePixels(Residual residual, List<Emitter> covered, double radius) {
    double[] radii = covered.stream().mapToDouble(emitter -> radius(emitter, radius)).toArray();
    int[] from = new int[AXES];
    int[] to = new int[AXES];
    int room = 1;
    for (int axis = 0; axis < AXES; axis++) {
      from[axis] = shape.length(axis);
      for (int e = 0; e < radii.length; e++) {
        from[axis] = Math.min(from[axis], covered.get(e).from(axis, radii[e]));
        to[axis] = Math.max(to[axis], covered.get(e).to(axis, radii[e], shape));
      }
      room *= Math.max(0, to[axis] - from[axis]);
    }
    for (int axis = 0; axis < AXES; axis++) {
      places[axis] = new int[room + 1];
    }
    int count = 0;
    for (int z = from[Z]; z < to[Z]; z++) {
      for (int y = from[Y]; y < to[Y]; y++) {
        count = addRow(residual.image.row(y, z), y, z, covered, radii, count);
      }
    }
    return count;
  }

  /** Adds the known pixels of a row, from the first that is covered to the last. */
  private int addRow(float[] row, int y, int z, List<Emitter> covered, double[] radii, int before) {
    int left = row.length;
    int right = 0;
    for (int e = 0; e < radii.length; e++) {
      double half = covered.get(e).halfChord(y, z, radii[e]);
      if (half > 0) {
        double middle = covered.get(e).middle(y);
        left = Math.min(left, (int) (middle - half + 1));
        right = Math.max(right, (int) Math.ceil(middle + half));
      }
    }
    int count = before;
    for (int x = Math.max(0, left); x < Math.min(row.length, right); x++) {
      places[X][count] = x;
      places[Y][count] = y;
      places[Z][count] = z;
      count += Float.isNaN(row[x]) ? 0 : 1;
    }
    return count;
  }

  /** In the emitter's own sigmas. A wide one gets fewer, which bounds the cost of its fit. */
  private static double radius(Emitter emitter, double usual) {
    double radius = usual / Math.sqrt(emitter.scale);
    return Math.max(radius, MIN_PIXELS / Math.max(emitter.sigma(X), emitter.sigma(Y)));
  }

  private void read(Residual residual, boolean weighted) {
    for (int i = 0; i < size; i++) {
      int x = places[X][i];
      int y = places[Y][i];
      int z = places[Z][i];
      weights[i] = weighted ? 1 / Math.sqrt(residual.variance(x, y, z)) : 1;
      values[i] = weights[i] * residual.values.row(y, z)[x];
    }
  }

  private double[] slope(int[] along) {
    double[] slope = new double[size];
    for (int i = 0; i < size; i++) {
      slope[i] = weights[i] * (along[i] - along[0]);
    }
    return slope;
  }

  private void addPlane(double[] plane) {
    double before = Cholesky.dot(plane, plane);
    double energy = Cholesky.dot(flatten(plane), plane);
    if (energy > 1e-9 * before) {
      double factor = 1 / Math.sqrt(energy);
      for (int i = 0; i < size; i++) {
        plane[i] *= factor;
      }
      planes[rank++] = plane;
    }
  }

  /** An emitter's weighted light. */
  double[] light(Emitter emitter) {
    double[] light = new double[size];
    for (int i = 0; i < size; i++) {
      light[i] = weights[i] * emitter.at(places[X][i], places[Y][i], places[Z][i]);
    }
    return light;
  }

  /** Takes the best plane out of weighted pixels, in place, and returns them. */
  double[] flatten(double[] pixels) {
    for (int term = 0; term < rank; term++) {
      add(pixels, -Cholesky.dot(planes[term], pixels), planes[term]);
    }
    return pixels;
  }

  static void add(double[] sum, double factor, double[] term) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * term[i];
    }
  }
}
