package spikecoding.spots;

import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;
import static spikecoding.grid.Shape.Z;

import spikecoding.code.Noise;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;

/** Knows which pixels of an image cannot be trusted: infinite, saturated or hot. Immutable. */
final class Defects {
  /** In standard deviations of the noise. */
  private static final double MIN_JUMP = 5;

  /** Beyond this size a value is a marker for no data, such as -3.4e38, and not an intensity. */
  private static final float MAX_VALUE = 1e30f;

  /** How far from the last pixel a centre may seem to lie: half a pixel, and its error. */
  private static final double MAX_OVERHANG = 0.75;

  final Volume image;

  /** A pixel's own value. It is taken from all, as floats keep more digits near zero. */
  final float offset;

  /** The standard deviation of a pixel. */
  final double noise;

  private final double jump;

  /** NaN if no pixel is saturated. */
  private final float saturation;

  Defects(Volume image) {
    this.image = image;
    noise = Noise.sigma(image);
    jump = noise < MAX_VALUE ? MIN_JUMP * noise : 0;
    float top = -MAX_VALUE;
    float bottom = MAX_VALUE;
    int repeats = 0;
    for (int r = 0; r < image.shape().rows(); r++) {
      float[] row = image.row(r);
      for (int x = 0; x < row.length; x++) {
        if (row[x] >= top && isKnown(row[x])) {
          repeats = row[x] > top ? 0 : repeats + (x > 0 && row[x - 1] == top ? 1 : 0);
          top = row[x];
        }
        bottom = row[x] < bottom && isKnown(row[x]) ? row[x] : bottom;
      }
    }
    // Only saturation makes a plateau. A spot midway between four pixels makes two repeats.
    saturation = repeats > 2 ? top : Float.NaN;
    offset = bottom;
  }

  /** How far above a level in a block the pixels saturate; infinite if they never do. */
  double headroom(double level) {
    return Float.isNaN(saturation)
        ? Double.POSITIVE_INFINITY
        : Math.max(noise, saturation - offset - level);
  }

  static boolean isKnown(float value) {
    return Math.abs(value) < MAX_VALUE;
  }

  /**
   * A block less the offset, with NaN for what cannot be trusted; or null if nothing is left.
   *
   * @param sigma that of the smallest spot: a hot pixel is far sharper
   */
  Volume cut(Block block, double sigma) {
    // Twice what a spot falls in its first pixel, over what it has left to fall.
    double sharpness = Math.max(1, 2 * StrictMath.expm1(0.5 / (sigma * sigma)));
    Volume clean = new Volume(block.shape());
    Shape shape = clean.shape();
    boolean anyKnown = false;
    for (int r = 0; r < shape.rows(); r++) {
      int y = block.origin(Y) + r % shape.height();
      int z = block.origin(Z) + r / shape.height();
      anyKnown |= copy(block.origin(X), y, z, sharpness, clean.row(r));
    }
    return anyKnown ? clean : null;
  }

  /** Fills a row from a place onwards, and tells whether any of it can be trusted. */
  private boolean copy(int left, int y, int z, double sharpness, float[] copy) {
    float[] row = image.row(y, z);
    boolean anyKnown = false;
    for (int x = left; x < left + copy.length; x++) {
      boolean level =
          x > 0 && x + 1 < row.length && row[x] - row[x - 1] <= jump && row[x] - row[x + 1] <= jump;
      boolean good =
          isKnown(row[x]) && row[x] != saturation && (level || !isHot(x, y, z, sharpness));
      copy[x - left] = good ? row[x] - offset : Float.NaN;
      anyKnown |= good;
    }
    return anyKnown;
  }

  private boolean isHot(int x, int y, int z, double sharpness) {
    double highest = Double.NEGATIVE_INFINITY;
    double second = Double.NEGATIVE_INFINITY;
    double lowest = Double.POSITIVE_INFINITY;
    int known = 0;
    for (int j = Math.max(0, y - 2); j <= Math.min(image.shape().height() - 1, y + 2); j++) {
      float[] row = image.row(j, z);
      for (int i = Math.max(0, x - 2); i <= Math.min(row.length - 1, x + 2); i++) {
        if ((i != x || j != y) && isKnown(row[i])) {
          second = Math.max(second, Math.min(highest, row[i]));
          highest = Math.max(highest, row[i]);
          lowest = Math.min(lowest, row[i]);
          known++;
        }
      }
    }
    // Hot pixels come in pairs too, but along a line a spot's top is also just two pixels.
    double around = known > 4 ? second : highest;
    return known > 1 && image.row(y, z)[x] - around > jump + sharpness * (around - lowest);
  }

  /** Whether an emitter is centred outside the image, or in a region of missing pixels. */
  boolean isOutside(Emitter emitter) {
    Shape shape = image.shape();
    for (int axis = 0; axis < Shape.AXES; axis++) {
      if (Math.abs(emitter.centre(axis) - emitter.pixel(axis, shape)) > MAX_OVERHANG) {
        return true;
      }
    }
    if (isKnown(emitter.under(image))) {
      return false;
    }
    int missing = 0;
    for (int i = 0; i < 9; i++) {
      int x = Shape.mirror(emitter.pixel(X, shape) + i % 3 - 1, shape.width());
      int y = Shape.mirror(emitter.pixel(Y, shape) + i / 3 - 1, shape.height());
      missing += isKnown(image.row(y, emitter.pixel(Z, shape))[x]) ? 0 : 1;
    }
    return missing > 1;
  }
}
