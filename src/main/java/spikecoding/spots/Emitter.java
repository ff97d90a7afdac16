package spikecoding.spots;

import static spikecoding.grid.Shape.AXES;
import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;
import static spikecoding.grid.Shape.Z;

import spikecoding.grid.Shape;
import spikecoding.grid.Volume;

/** One copy of the PSF in the model of an image, with its own place, height and size. Immutable. */
final class Emitter {
  final Psf psf;
  final double amplitude;

  /** The size over the PSF's. */
  final double scale;

  private final double[] centre;

  // The squared distance in sigmas is xx dx² + 2 xy dx dy + yy dy² + zz dz².
  final double xx;
  final double xy;
  final double yy;
  final double zz;

  /** Keeps the array. */
  Emitter(Psf psf, double[] centre, double amplitude, double scale) {
    this.psf = psf;
    this.centre = centre;
    this.amplitude = amplitude;
    this.scale = scale;
    double flattening = 1 - psf.skew * psf.skew;
    xx = 1 / (flattening * sigma(X) * sigma(X));
    xy = -psf.skew / (flattening * sigma(X) * sigma(Y));
    yy = 1 / (flattening * sigma(Y) * sigma(Y));
    zz = 1 / (sigma(Z) * sigma(Z));
  }

  double centre(int axis) {
    return centre[axis];
  }

  double sigma(int axis) {
    return scale * psf.sigma(axis);
  }

  /** The nearest pixel of an image along an axis. */
  int pixel(int axis, Shape shape) {
    return (int) Math.max(0, Math.min(shape.length(axis) - 1, Math.round(centre[axis])));
  }

  /** An image's value at the nearest pixel. */
  float under(Volume image) {
    Shape shape = image.shape();
    return image.row(pixel(Y, shape), pixel(Z, shape))[pixel(X, shape)];
  }

  /** The first pixel within so many sigmas along an axis. */
  int from(int axis, double sigmas) {
    return (int) Math.max(0, Math.ceil(centre[axis] - sigmas * sigma(axis)));
  }

  /** The pixel after the last within so many sigmas. */
  int to(int axis, double sigmas, Shape shape) {
    return (int) Math.min(shape.length(axis), Math.floor(centre[axis] + sigmas * sigma(axis)) + 1);
  }

  /** The squared distance of a point, in this emitter's sigmas. */
  double square(double x, double y, double z) {
    double dx = x - centre[X];
    double dy = y - centre[Y];
    double dz = z - centre[Z];
    return dx * (xx * dx + 2 * xy * dy) + yy * dy * dy + zz * dz * dz;
  }

  /** Where a row comes nearest to the centre. */
  double middle(int y) {
    return centre[X] - xy / xx * (y - centre[Y]);
  }

  /** How far a row is within so many sigmas, either side of its middle. */
  double halfChord(int y, int z, double sigmas) {
    return Math.sqrt(Math.max(0, sigmas * sigmas - square(middle(y), y, z)) / xx);
  }

  /** In the mean of the two emitters' sigmas. */
  double distance(Emitter other) {
    double square = square(other.centre[X], other.centre[Y], other.centre[Z]);
    return Math.sqrt(square) * 2 * scale / (scale + other.scale);
  }

  double at(double x, double y, double z) {
    return amplitude * psf.height(square(x, y, z));
  }

  /** This emitter at an offset in pixels, with another height and size. */
  Emitter moved(double[] offset, double newAmplitude, double newScale) {
    double[] moved = centre.clone();
    for (int axis = 0; axis < AXES; axis++) {
      moved[axis] += offset[axis];
    }
    return new Emitter(psf, moved, newAmplitude, newScale);
  }

  Emitter withPsf(Psf other) {
    return new Emitter(other, centre, amplitude, scale);
  }

  /** Adds a multiple of the light to an image. */
  void addTo(Volume image, double factor) {
    Shape shape = image.shape();
    double reach = psf.reach();
    double height = factor * amplitude;
    int bottom = to(Y, reach, shape);
    for (int z = from(Z, reach); z < to(Z, reach, shape); z++) {
      for (int y = from(Y, reach); y < bottom; y++) {
        double middle = middle(y);
        double lowest = square(middle, y, z);
        double half = halfChord(y, z, reach);
        float[] row = image.row(y, z);
        int end = (int) Math.min(row.length, middle + half + 1);
        for (int x = (int) Math.max(0, middle - half + 1); x < end; x++) {
          row[x] += (float) (height * psf.height(lowest + xx * (x - middle) * (x - middle)));
        }
      }
    }
  }

  /** The light summed over the axes that an image has, also beyond its border. */
  double brightness(Shape shape) {
    double cell = shape.width() > 1 && shape.height() > 1 ? Math.sqrt(1 - psf.skew * psf.skew) : 1;
    int axes = 0;
    for (int axis = 0; axis < AXES; axis++) {
      if (shape.length(axis) > 1) {
        // However thin a spot, the pixel that it lies in holds its whole height.
        cell *= Math.max(sigma(axis), 1 / Math.sqrt(2 * Math.PI));
        axes++;
      }
    }
    double step = psf.reach() / 50;
    double sum = 0;
    for (double r = step / 2; r < psf.reach(); r += step) {
      sum += step * psf.height(r * r) * (axes < 2 ? 2 : 2 * Math.PI * r * (axes == 2 ? 1 : 2 * r));
    }
    return amplitude * cell * sum;
  }
}
