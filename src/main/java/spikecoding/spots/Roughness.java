package spikecoding.spots;

import static spikecoding.grid.Shape.AXES;
import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;
import static spikecoding.grid.Shape.Z;

import spikecoding.grid.Correlation;
import spikecoding.grid.Kernel;
import spikecoding.grid.Lattice;
import spikecoding.grid.Profile;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;

/**
 * The local standard deviation of a residual's Laplacian: the amplitude of the spots that its
 * surroundings would fake, be they noise, texture, lines or edges. It is kept for cells of a few
 * sigmas. Immutable.
 */
final class Roughness {
  /** In sigmas. */
  private static final double CELL = 2;

  /** The sigma, in cells, of the neighbourhood. */
  private static final double NEIGHBOURHOOD = 2;

  private static final double NEIGHBOURHOOD_IN_3D = 1.5;

  /** In pixels: however sharp a spot, its Laplacian is as wide as that of one of this size. */
  private static final double MIN_SIGMA = 1;

  private static final double SIGMA_PER_MEAN_SIZE = Math.sqrt(Math.PI / 2);

  private final int[] sides = new int[AXES];
  private final Volume deviations;

  /** Leaves out the pixels that are NaN in {@code known}. */
  Roughness(Volume laplacian, Volume known, Psf psf) {
    Shape shape = laplacian.shape();
    int[] counts = new int[AXES];
    for (int axis = 0; axis < AXES; axis++) {
      sides[axis] = (int) Math.round(CELL * Math.max(MIN_SIGMA, psf.sigma(axis)));
      counts[axis] = (shape.length(axis) + sides[axis] - 1) / sides[axis];
    }
    Shape cells = new Shape(counts[X], counts[Y], counts[Z]);
    Volume sums = new Volume(cells);
    Volume weights = new Volume(cells);
    for (int r = 0; r < shape.rows(); r++) {
      int cellRow = r / shape.height() / sides[Z] * counts[Y] + r % shape.height() / sides[Y];
      addRow(laplacian.row(r), known.row(r), sums.row(cellRow), weights.row(cellRow));
    }
    deviations =
        blur(sums, psf)
            .combine(blur(weights, psf), (sum, n) -> n > 0 ? SIGMA_PER_MEAN_SIZE * sum / n : 0);
  }

  private void addRow(float[] values, float[] pixels, float[] sums, float[] weights) {
    for (int x = 0, cell = 0; x < values.length; cell++) {
      for (int end = Math.min(values.length, x + sides[X]); x < end; x++) {
        if (!Float.isNaN(pixels[x])) {
          sums[cell] += Math.abs(values[x]);
          weights[cell]++;
        }
      }
    }
  }

  private Volume blur(Volume cells, Psf psf) {
    Profile[] along = new Profile[AXES];
    for (int axis = 0; axis < AXES; axis++) {
      double hood = cells.shape().depth() > 1 ? NEIGHBOURHOOD_IN_3D : NEIGHBOURHOOD;
      along[axis] =
          Profile.gaussian(hood * CELL * Math.max(MIN_SIGMA, psf.sigma(axis)) / sides[axis]);
    }
    Kernel kernel = Kernel.ZERO.plus(along[X], along[Y], along[Z]).wrapped(cells.shape());
    Volume blurred = new Volume(cells.shape());
    Correlation.tasks(cells, kernel, new Lattice(cells.shape(), 1, 1, 1), blurred)
        .forEach(Runnable::run);
    return blurred;
  }

  /** Writes the roughness of each pixel of a row. */
  void fillRow(int y, int z, float[] row) {
    float[] cells = deviations.row(y / sides[Y], z / sides[Z]);
    for (int cell = 0, x = 0; x < row.length; cell++) {
      for (int end = Math.min(row.length, x + sides[X]); x < end; x++) {
        row[x] = cells[cell];
      }
    }
  }

  double at(int x, int y, int z) {
    return deviations.row(y / sides[Y], z / sides[Z])[x / sides[X]];
  }
}
