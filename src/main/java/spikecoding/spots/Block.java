package spikecoding.spots;

import static spikecoding.grid.Shape.AXES;
import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;
import static spikecoding.grid.Shape.Z;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import spikecoding.grid.Shape;

/** A box of an image that is worked on by itself, together with a margin round it. Immutable. */
final class Block {
  final Shape image;

  private final int[] from = new int[AXES];
  private final int[] to = new int[AXES];
  private final int[] margins;

  private Block(Shape image, int[] margins) {
    this.image = image;
    this.margins = margins;
  }

  /** The block, with no margin, that reaches so many sigmas beyond two corner pixels. */
  static Block around(Shape image, int[] first, int[] last, Psf psf, double sigmas) {
    Block block = new Block(image, new int[AXES]);
    for (int axis = 0; axis < AXES; axis++) {
      int spare = (int) Math.ceil(sigmas * psf.sigma(axis));
      block.from[axis] = Math.max(0, first[axis] - spare);
      block.to[axis] = Math.min(image.length(axis), last[axis] + spare + 1);
    }
    return block;
  }

  /** Even blocks, with sides of at most so many pixels, that cover an image. */
  static List<Block> cover(Shape image, int[] sides, int[] margins) {
    int[] counts = new int[AXES];
    Arrays.setAll(counts, axis -> (image.length(axis) + sides[axis] - 1) / sides[axis]);
    List<Block> blocks = new ArrayList<>();
    while (blocks.size() < counts[X] * counts[Y] * counts[Z]) {
      Block block = new Block(image, margins);
      for (int axis = 0, rest = blocks.size(); axis < AXES; rest /= counts[axis++]) {
        long length = image.length(axis);
        block.from[axis] = (int) (rest % counts[axis] * length / counts[axis]);
        block.to[axis] = (int) ((rest % counts[axis] + 1) * length / counts[axis]);
      }
      blocks.add(block);
    }
    return blocks;
  }

  /** The image's pixel at which the margin starts. */
  int origin(int axis) {
    return Math.max(0, from[axis] - margins[axis]);
  }

  /** The size with the margin. */
  Shape shape() {
    return new Shape(length(X), length(Y), length(Z));
  }

  private int length(int axis) {
    return Math.min(image.length(axis), to[axis] + margins[axis]) - origin(axis);
  }

  boolean holds(Block other) {
    return IntStream.range(0, AXES).allMatch(a -> from[a] <= other.from[a] && other.to[a] <= to[a]);
  }

  /** The index, within the block and its margin, of the pixel under an emitter of the image. */
  int indexOf(Emitter emitter) {
    int index = 0;
    for (int axis = Z; axis >= X; axis--) {
      index = index * length(axis) + emitter.pixel(axis, image) - origin(axis);
    }
    return index;
  }

  /** An emitter of the block, in the image's coordinates. */
  Emitter inImage(Emitter emitter) {
    return emitter.moved(
        new double[] {origin(X), origin(Y), origin(Z)}, emitter.amplitude, emitter.scale);
  }

  /** How many pixels a place in the image lies from the nearest other block; negative in it. */
  double depthOf(Emitter emitter) {
    double depth = Double.POSITIVE_INFINITY;
    for (int axis = 0; axis < AXES; axis++) {
      double at = emitter.centre(axis) + 0.5;
      depth = from[axis] > 0 ? Math.min(depth, at - from[axis]) : depth;
      depth = to[axis] < image.length(axis) ? Math.min(depth, to[axis] - at) : depth;
    }
    return depth;
  }
}
