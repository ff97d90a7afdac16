package spikecoding.spots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;

/** A small piece of an image with clear peaks, on which the PSF can be measured. Immutable. */
final class Tile {
  private static final int[] IN_PLANE = {96, 96, 1};
  private static final int[] IN_VOLUME = {48, 48, 32};
  private static final int MAX_IN_PLANES = 16;
  private static final int MAX_IN_VOLUMES = 6;

  /** Tiles are enlarged for spots of more than this sigma. */
  private static final double ROOMY_UP_TO = 3;

  private static final double MIN_CONTRAST = 3;

  final Volume pixels;

  /** Those that stand out from their surroundings. */
  final List<Peak> peaks;

  private final double light;

  private Tile(Volume pixels, Psf guess, Job job) {
    this.pixels = pixels;
    peaks = Curvature.of(pixels, guess, job).peaks(MIN_CONTRAST, Double.POSITIVE_INFINITY);
    light =
        peaks.stream()
            .mapToDouble(peak -> StrictMath.pow(peak.quality(), Light.FAVOURING_BRIGHT))
            .sum();
  }

  /** The best tiles of an image. */
  static List<Tile> of(Defects defects, Psf guess, Job job) {
    Shape shape = defects.image.shape();
    int[] sides = (shape.depth() > 1 ? IN_VOLUME : IN_PLANE).clone();
    Arrays.setAll(
        sides, axis -> (int) (sides[axis] * Math.max(1, guess.sigma(axis) / ROOMY_UP_TO)));
    List<Block> blocks = Block.cover(shape, sides, new int[Shape.AXES]);
    List<Tile> best = new ArrayList<>();
    // A few at a time, so that the image is never held twice.
    for (int first = 0; first < blocks.size(); first += 8 * job.threads()) {
      List<Block> some = blocks.subList(first, Math.min(blocks.size(), first + 8 * job.threads()));
      best.addAll(
          job.map(
              some,
              block -> {
                Volume pixels = defects.cut(block, SpotOptions.LEAST_SIGMA);
                return pixels == null ? null : new Tile(pixels, guess, job);
              }));
      best = best(best);
    }
    return best;
  }

  static boolean anyIsDeep(List<Tile> tiles) {
    return tiles.stream().anyMatch(tile -> tile != null && tile.pixels.shape().depth() > 1);
  }

  /** As many as measuring needs, of those with the best peaks. Nulls are left out. */
  static List<Tile> best(List<Tile> tiles) {
    return tiles.stream()
        .filter(Objects::nonNull)
        .sorted(Comparator.comparingDouble(tile -> -tile.light))
        .limit(anyIsDeep(tiles) ? MAX_IN_VOLUMES : MAX_IN_PLANES)
        .collect(Collectors.toList());
  }
}
