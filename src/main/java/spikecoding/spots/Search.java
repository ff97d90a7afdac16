package spikecoding.spots;

import static spikecoding.grid.Shape.AXES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import spikecoding.grid.Heap;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;

/** All that was fitted to one image, block by block, before any cut. Holds no pixels. */
final class Search {
  private static final int ROUNDS = 6;

  // The sides of blocks, unless the spots are so wide that the margins would outweigh them.
  private static final int[] IN_PLANE = {384, 384, 1};
  private static final int[] IN_VOLUME = {176, 176, 64};

  /** In sigmas: as far as neighbours and roughness have a say in a spot. */
  private static final double MARGIN = 8;

  static final int BYTES_PER_PIXEL = 32;

  /** In pixels: two blocks may place one spot this far apart. */
  private static final double SEAM = 0.5;

  final Shape shape;
  final List<Spot> spots = new ArrayList<>();

  /** The peaks that were left in the residual, though about as high as a spot's. */
  final List<Peak> rejected = new ArrayList<>();

  private Search(Shape shape) {
    this.shape = shape;
  }

  static Search of(Volume image, SpotStandard standard, double threshold, Job job) {
    Defects defects = new Defects(image);
    ModelSelection selection = new ModelSelection(threshold, standard.amplitude, true);
    List<Block> blocks = blocks(image.shape(), standard.psf);
    long bytes = BYTES_PER_PIXEL * blocks.stream().mapToLong(b -> b.shape().size()).max().orElse(0);
    Heap.require(bytes, "Finding spots of this size", "scale the image down");
    int atOnce = Math.max(1, Heap.fitting(bytes, Math.min(job.threads(), blocks.size())));
    AtomicInteger done = new AtomicInteger();
    List<Search> parts =
        job.withThreads(atOnce)
            .map(
                blocks,
                block -> {
                  Search part = new Search(image.shape());
                  part.fit(defects, block, standard, selection, job);
                  job.report((double) done.incrementAndGet() / blocks.size());
                  return part;
                });
    Search whole = new Search(image.shape());
    List<Spot> onSeams = new ArrayList<>();
    for (int i = 0; i < blocks.size(); i++) {
      whole.join(parts.get(i), blocks.get(i), onSeams);
    }
    new Crowds(defects, standard, job).replace(whole.spots, whole.rejected);
    return whole;
  }

  private static List<Block> blocks(Shape shape, Psf psf) {
    int[] margins = new int[AXES];
    Arrays.setAll(margins, axis -> (int) Math.ceil(MARGIN * psf.sigma(axis)));
    int[] sides = (shape.depth() > 1 ? IN_VOLUME : IN_PLANE).clone();
    Arrays.setAll(sides, axis -> Math.max(sides[axis], 5 * margins[axis]));
    return Block.cover(shape, sides, margins);
  }

  private void fit(
      Defects defects, Block block, SpotStandard standard, ModelSelection selection, Job job) {
    Psf psf = standard.psf;
    // Single spots can be smaller than the typical one.
    double narrowest = Math.min(psf.sigma(Shape.X), psf.sigma(Shape.Y)) / (1 + psf.spread);
    Volume pixels = defects.cut(block, narrowest);
    if (pixels == null) {
      return;
    }
    Residual residual = new Residual(pixels, psf, job);
    Pursuit pursuit = new Pursuit(residual, selection, job);
    pursuit.run(ROUNDS);
    for (Site site : pursuit.sites.all()) {
      Emitter emitter = block.inImage(pursuit.polished(site));
      if (block.depthOf(emitter) > -SEAM && !defects.isOutside(emitter)) {
        Evidence evidence = site.evidence;
        double roughness = pursuit.filter.roughness(site);
        // A saturated spot's height is extrapolated, and would dwarf all others in the cut.
        double quality =
            Math.min(
                new Peak(emitter, evidence.prominence, roughness).quality(),
                defects.headroom(evidence.background));
        spots.add(
            new Spot(
                emitter,
                emitter.brightness(shape),
                evidence.background + defects.offset,
                evidence.snr,
                quality,
                1,
                pursuit.filter.standing(site)));
      }
    }
    for (Peak peak :
        residual.curvature.peaks(
            standard.isMeasured() ? Double.POSITIVE_INFINITY : 2, standard.amplitude / 2)) {
      Emitter emitter = block.inImage(peak.emitter);
      if (block.depthOf(emitter) > 0) {
        rejected.add(new Peak(emitter, peak.prominence, peak.roughness));
      }
    }
  }

  /** Adds a block's results, but not a spot on its border that an earlier block has given. */
  private void join(Search part, Block block, List<Spot> onSeams) {
    int earlier = onSeams.size();
    for (Spot spot : part.spots) {
      if (block.depthOf(spot.emitter) < 2 * SEAM) {
        if (onSeams.subList(0, earlier).stream()
            .anyMatch(twin -> twin.emitter.distance(spot.emitter) < 1)) {
          continue;
        }
        onSeams.add(spot);
      }
      spots.add(spot);
    }
    rejected.addAll(part.rejected);
  }
}
