package spikecoding.spots;

import static spikecoding.grid.Shape.AXES;
import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;

/** The bright pixels of a block that are connected with a seed. Immutable. */
final class Region {
  /** The share of the seed's height at which the region ends. */
  private static final double EDGE = 0.12;

  final Block block;
  final Curvature curvature;

  /** The block's lower quartile. */
  final double background;

  /** The blurred image at the seed, above the background. */
  final double height;

  private final Shape shape;
  private final BitSet members = new BitSet();

  // The corners of the region, in the image.
  private final int[] first = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
  private final int[] last = new int[AXES];

  Region(Block block, Volume pixels, Emitter seed, Job job) {
    this.block = block;
    shape = block.shape();
    curvature = Curvature.of(pixels, seed.psf, job);
    Volume blurred = curvature.blurred();
    int size = (int) shape.size();
    int step = 1 + size / 1000 | 1;
    background =
        new Quantiles(IntStream.range(0, size / step).mapToDouble(i -> blurred.get(i * step)))
            .at(0.25);
    int start = block.indexOf(seed);
    height = blurred.get(start) - background;
    Deque<Integer> front = new ArrayDeque<>();
    members.set(start);
    for (front.add(start); !front.isEmpty(); front.remove()) {
      int pixel = front.element();
      for (int axis = 0; axis < AXES; axis++) {
        first[axis] = Math.min(first[axis], place(pixel, axis));
        last[axis] = Math.max(last[axis], place(pixel, axis));
        for (int way = -1; way <= 1; way += 2) {
          int next = neighbour(pixel, axis, way);
          if (!members.get(next) && blurred.get(next) > background + EDGE * height) {
            members.set(next);
            front.add(next);
          }
        }
      }
    }
  }

  /** The indices of the pixels in the block. */
  IntStream pixels() {
    return members.stream();
  }

  /** Those that are so many sigmas from the edge along each axis. */
  IntStream interior(Psf psf, double sigmas) {
    IntStream interior = pixels();
    for (int a = 0; a < AXES; a++) {
      int axis = a;
      int depth = (int) Math.ceil(sigmas * psf.sigma(axis));
      interior =
          interior.filter(
              i ->
                  members.get(neighbour(i, axis, depth))
                      && members.get(neighbour(i, axis, -depth)));
    }
    return interior;
  }

  /** The sum of the blurred image above the background. */
  double light() {
    return sum(pixel -> 1);
  }

  /** The region as one emitter, with its centroid, its spread along x, and its greatest height. */
  Emitter extent(Psf psf) {
    double light = light();
    double[] centre = new double[AXES];
    Arrays.setAll(centre, axis -> sum(pixel -> place(pixel, axis)) / light);
    double variance = sum(pixel -> square(place(pixel, X) - centre[X])) / light;
    double top = pixels().mapToDouble(curvature.blurred()::get).max().orElse(0);
    return new Emitter(
        psf, centre, top - background, Math.max(1, Math.sqrt(variance) / psf.sigma(X)));
  }

  private double sum(IntToDoubleFunction factor) {
    Volume blurred = curvature.blurred();
    return pixels().mapToDouble(i -> factor.applyAsDouble(i) * (blurred.get(i) - background)).sum();
  }

  static double square(double value) {
    return value * value;
  }

  boolean contains(Emitter emitter) {
    return block.depthOf(emitter) > 0 && members.get(block.indexOf(emitter));
  }

  /** A pixel's place in the image. */
  private int place(int pixel, int axis) {
    return block.origin(axis) + pixel / stride(axis) % shape.length(axis);
  }

  /** The block that holds the region with so many sigmas to spare. */
  Block surroundings(Psf psf, double sigmas) {
    return Block.around(block.image, first, last, psf, sigmas);
  }

  /** The pixel so far along an axis, or the last in the block. */
  private int neighbour(int pixel, int axis, int distance) {
    int at = pixel / stride(axis) % shape.length(axis);
    return pixel
        + stride(axis) * (Math.max(0, Math.min(shape.length(axis) - 1, at + distance)) - at);
  }

  private int stride(int axis) {
    return (axis > X ? shape.width() : 1) * (axis > Y ? shape.height() : 1);
  }
}
