package spikecoding.spots;

import static spikecoding.grid.Shape.AXES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;

/**
 * Finds where spots lie too thickly to be told apart, and counts them by their light.
 *
 * <p>A small crowd is far brighter than one spot. A large one has a grain that a nucleus lacks: for
 * spots at random places, the variance over the mean gives one spot's amplitude (Campbell's
 * theorem), and the same at every scale.
 */
final class Crowds {
  /** In typical amplitudes, the least height of a crowd. */
  private static final double MIN_HEIGHT = 2;

  /** In sigmas: the background that is kept round a region, and the depth of its rim. */
  private static final double MARGIN = 8;

  private static final double RIM = 3;

  /** In sigmas along each axis, the size of an interior that is enough to measure a grain. */
  private static final double MIN_INTERIOR = 8;

  // A region without such an interior is a small crowd only if it is at most so many times that.
  private static final double MAX_COMPACT = 2.5;
  private static final double MAX_COMPACT_IN_3D = 4;

  /** An emitter that is this much wider than the widest usual spot is not one spot. */
  private static final double MAX_SCALE = 1.25;

  /** Two amplitudes agree if they are within this factor. */
  private static final double AGREES = 1.8;

  private static final double AGREES_CLOSELY = 1.45;

  /** With more spots than this on each point, a grain is too faint to tell from texture. */
  private static final double MAX_DEPTH = 6;

  /** In deviations of the noise. */
  private static final double MIN_SEED = 5;

  private static final int MIN_COUNT = 5;
  private static final int MAX_PIXELS = 1 << 18;

  /** Where no lone spot gives a height to go by, so many of the highest peaks are tried. */
  private static final int BLIND_SEEDS = 5;

  private final Defects defects;
  private final SpotStandard standard;
  private final Psf psf;
  private final Shape shape;
  private final Job job;

  // For one spot of amplitude 1: its light, and the energies of its blur and of its Laplacian.
  private final double light;
  private final double blurEnergy;
  private final double laplacianEnergy;

  Crowds(Defects defects, SpotStandard standard, Job job) {
    this.defects = defects;
    this.standard = standard;
    this.job = job;
    psf = standard.psf;
    shape = defects.image.shape();
    int[] middle = {shape.width() / 2, shape.height() / 2, shape.depth() / 2};
    Volume probe = new Volume(Block.around(shape, middle, middle, psf, MARGIN).shape());
    double[] centre =
        IntStream.range(0, AXES).mapToDouble(a -> probe.shape().length(a) / 2).toArray();
    Emitter spot = new Emitter(psf, centre, 1, 1);
    spot.addTo(probe, 1);
    Curvature curvature = Curvature.of(probe, psf, job);
    light = spot.brightness(shape);
    blurEnergy = curvature.blurred().meanSquare() * probe.shape().size();
    laplacianEnergy = curvature.laplacian().meanSquare() * probe.shape().size();
  }

  /** Puts each crowd in place of the spots and the rejected peaks within it. */
  void replace(List<Spot> spots, List<Peak> rejected) {
    List<Emitter> seeds = new ArrayList<>();
    spots.stream().map(spot -> spot.emitter).filter(this::isSeed).forEach(seeds::add);
    rejected.forEach(peak -> seeds.add(peak.emitter));
    seeds.removeIf(seed -> seed.amplitude < MIN_SEED * defects.noise);
    seeds.sort(Comparator.comparingDouble(seed -> -seed.amplitude));
    seeds
        .subList(
            standard.isMeasured() ? seeds.size() : Math.min(seeds.size(), BLIND_SEEDS),
            seeds.size())
        .clear();
    while (!seeds.isEmpty()) {
      job.checkCancelled();
      Region region = grow(seeds.remove(0));
      if (region != null) {
        seeds.removeIf(region::contains);
        Spot crowd = crowd(region, spots);
        if (crowd != null) {
          spots.removeIf(spot -> region.contains(spot.emitter));
          rejected.removeIf(peak -> region.contains(peak.emitter));
          spots.add(crowd);
        }
      }
    }
  }

  private boolean isSeed(Emitter emitter) {
    return !standard.isMeasured() || emitter.amplitude > MIN_HEIGHT * standard.amplitude;
  }

  /** The region round a seed, as far as it goes or as far as is allowed; null if it is too dim. */
  private Region grow(Emitter seed) {
    int[] at = IntStream.range(0, AXES).map(axis -> seed.pixel(axis, shape)).toArray();
    Block block = Block.around(shape, at, at, psf, MARGIN);
    while (true) {
      Volume pixels = defects.cut(block, SpotOptions.LEAST_SIGMA);
      Region region = pixels == null ? null : new Region(block, pixels, seed, job);
      if (region == null
          || standard.isMeasured() && region.height < MIN_HEIGHT * standard.amplitude / 2) {
        return null;
      }
      Block wider = region.surroundings(psf, MARGIN);
      if (block.holds(region.surroundings(psf, MARGIN / 2))
          || wider.shape().size() > MAX_PIXELS
          || wider.shape().size() <= block.shape().size()) {
        return region;
      }
      block = wider;
    }
  }

  /** Null if the region is no crowd. */
  private Spot crowd(Region region, List<Spot> spots) {
    double total = region.light();
    double single = spotAmplitude(region) * light;
    if (!(total >= MIN_COUNT * single)
        || !region.block.holds(region.surroundings(psf, 1))
        || total < 2 * resolvedLight(region, spots, single)) {
      return null;
    }
    Emitter extent = region.extent(psf);
    double snr = extent.amplitude / Math.max(defects.noise, Math.ulp((float) extent.amplitude));
    int count = (int) Math.round(total / single);
    return new Spot(
        extent,
        total,
        region.background + defects.offset,
        snr,
        extent.amplitude,
        count,
        Standing.NONE);
  }

  /** How much of a region's light the spots in it account for, given a typical one's. */
  private double resolvedLight(Region region, List<Spot> spots, double single) {
    List<Spot> inside =
        spots.stream().filter(spot -> region.contains(spot.emitter)).collect(Collectors.toList());
    // A few spots may be as bright as they like; several bright ones in a heap are each several.
    double median = new Quantiles(inside.stream().mapToDouble(Spot::brightness)).median();
    boolean heap = inside.size() > 2 && median > AGREES * single;
    return inside.stream()
        .filter(spot -> spot.emitter.scale < MAX_SCALE * StrictMath.exp(2 * psf.spread))
        .mapToDouble(spot -> heap ? Math.min(single, spot.brightness()) : spot.brightness())
        .sum();
  }

  /** That of the spots of which a region could be made; NaN if it could not. */
  private double spotAmplitude(Region region) {
    int[] interior = region.interior(psf, RIM).toArray();
    double enough = 1;
    for (int axis = 0; axis < AXES; axis++) {
      enough *= Math.min(shape.length(axis), MIN_INTERIOR * psf.sigma(axis));
    }
    if (interior.length < enough) {
      boolean compact =
          region.pixels().count() < (shape.depth() > 1 ? MAX_COMPACT_IN_3D : MAX_COMPACT) * enough;
      return compact && region.height > MIN_HEIGHT * standard.amplitude
          ? standard.amplitude
          : Double.NaN;
    }
    return grainAmplitude(region, interior);
  }

  /** The same for a large region, from the grain of its interior. */
  private double grainAmplitude(Region region, int[] interior) {
    Volume blurred = region.curvature.blurred();
    Volume laplacian = region.curvature.laplacian();
    double mean = mean(interior, blurred::get);
    double level = mean - region.background;
    double fine =
        mean(interior, i -> Region.square(laplacian.get(i))) * light / laplacianEnergy / level;
    double coarse =
        mean(interior, i -> Region.square(blurred.get(i) - mean)) * light / blurEnergy / level;
    // A network of lines has little interior, and spots that do not pile up can be told apart.
    if (3 * interior.length < region.pixels().count() && shape.depth() == 1 || level < fine) {
      return Double.NaN;
    }
    if (standard.isMeasured()) {
      return agree(fine, standard.amplitude, AGREES) && agree(fine, coarse, AGREES)
          ? standard.amplitude
          : Double.NaN;
    }
    // With no lone spot to compare, the grain must be just right, and on an empty background.
    boolean alone = 2 * region.pixels().count() < region.block.shape().size();
    return alone && agree(fine, coarse, AGREES_CLOSELY) && level < MAX_DEPTH * fine
        ? Math.sqrt(fine * coarse)
        : Double.NaN;
  }

  private static double mean(int[] pixels, IntToDoubleFunction value) {
    return Arrays.stream(pixels).mapToDouble(value).sum() / pixels.length;
  }

  private static boolean agree(double one, double other, double factor) {
    return one < factor * other && other < factor * one;
  }
}
