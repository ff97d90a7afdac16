package spikecoding.spots;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;

/** The spots of one image. Holds no pixels, so many can be kept. Immutable. */
public final class Spots {
  private final Shape shape;
  private final SpotStandard standard;
  private final List<Spot> list;
  private final int underCut;
  private final int structure;

  /** Cuts what was fitted to an image. */
  Spots(Search search, SpotStandard standard, double threshold) {
    shape = search.shape;
    structure = standard.isMeasured() ? search.rejected.size() : 0;
    this.standard = standard;
    List<Spot> significant =
        search.spots.stream()
            .filter(spot -> spot.snr() >= threshold)
            .sorted(Comparator.comparingDouble(Spot::brightness).reversed())
            .collect(Collectors.toList());
    int before = significant.size();
    significant.removeIf(spot -> spot.quality() < standard.minQuality());
    list = Collections.unmodifiableList(significant);
    underCut = before - list.size();
  }

  /** The spots and crowds, brightest first. */
  public List<Spot> list() {
    return list;
  }

  /** The size, shape and cut that were used. */
  public SpotStandard standard() {
    return standard;
  }

  /** How many more were fitted, but fell under the cut on quality. */
  public int underCut() {
    return underCut;
  }

  /** How many peaks of at least half a typical spot's height were taken for structure. */
  public int structure() {
    return structure;
  }

  /** A new volume: the image that was searched, minus the spots. Background and crowds stay. */
  public Volume residual(Volume image) {
    if (!image.shape().equals(shape)) {
      throw new IllegalArgumentException(
          "The spots are from an image of " + shape + ", not " + image.shape() + ".");
    }
    Volume residual = image.copy();
    list.stream().filter(spot -> !spot.isCrowd()).forEach(spot -> spot.emitter.addTo(residual, -1));
    return residual;
  }
}
