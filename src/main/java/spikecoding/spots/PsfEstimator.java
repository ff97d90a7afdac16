package spikecoding.spots;

import static spikecoding.grid.Shape.AXES;
import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spikecoding.grid.Job;

/**
 * Measures the PSF and the typical amplitude. It fits the brighter spots of some tiles, takes the
 * median shape of the clearest, and fits again, as DAOPHOT does with stars (Stetson 1987). The
 * first passes put one emitter on each peak; later ones split blends, which read too wide.
 */
final class PsfEstimator {
  private static final int PEAK_PASSES = 2;
  private static final int MAX_PASSES = 8;
  private static final int ROUNDS = 3;

  /** The relative change of the sigmas, and a third that of the amplitude, at which passes end. */
  private static final double SETTLED = 0.015;

  private static final double MIN_SNR = 5;
  private static final double BEYOND_CHANCE = 7;
  private static final double MIN_CONTRAST = 3.5;

  /** Fewer spots cannot show that a typed size is wrong: one may be a close pair. */
  private static final int ENOUGH = 3;

  /** The misfit that splitting passes assume at most, as more may be only that of blends. */
  private static final double HOPED_MISFIT = 0.1;

  /** Spots that splitting shrinks to less than this share were not blends, but were cut up. */
  private static final double MAX_SHRINKING = 0.7;

  /** Peaks are structure if their shapes differ by more than this, and under half are spots. */
  private static final double IRREGULAR = 0.15;

  /** One misfit is clearly better than another under this share of it. */
  private static final double BETTER = 0.8;

  /** Spots among brighter structure are sought under this share of its height. */
  private static final double DIMMER = 1 / 3.0;

  /** Without a typed size, a sigma may grow to this many times the first guess. */
  private static final double MAX_GROWTH = 3.5;

  private final List<Tile> tiles;
  private final SpotOptions options;
  private final Job job;

  /** Emitters of a higher prominence have no say. */
  private final double ceiling;

  private PsfEstimator(List<Tile> tiles, SpotOptions options, double ceiling, Job job) {
    this.ceiling = ceiling;
    this.tiles = tiles;
    this.options = options;
    this.job = job;
  }

  /** A standard that has no cut yet. Where there are no spots, it has the size that was guessed. */
  static SpotStandard measure(List<Tile> tiles, SpotOptions options, Job job) {
    PsfEstimator estimator = new PsfEstimator(tiles, options, Double.POSITIVE_INFINITY, job);
    double typical =
        Light.median(
            tiles.stream().flatMap(tile -> tile.peaks.stream()).mapToDouble(Peak::quality),
            Light.FAVOURING_BRIGHT);
    for (Psf guess : options.guesses()) {
      Pass first = estimator.new Pass(guess, typical, 0);
      if (first.spots > 0) {
        boolean trusted = first.spots < ENOUGH && options.hasTypedSize();
        Pass last = trusted ? first : estimator.converge(first);
        if (!trusted
            && (last.isStructure() || isHotPixel(last.psf) || hasRunAway(last.psf, guess))) {
          break;
        }
        last = trusted ? last : estimator.orDimmer(last, guess);
        Psf psf = trusted ? options.typedWith(last.psf) : options.typedOr(last.psf);
        return new SpotStandard(psf, Tile.anyIsDeep(tiles), last.typical, 0);
      }
    }
    return new SpotStandard(
        options.guesses().get(0), Tile.anyIsDeep(tiles), Double.POSITIVE_INFINITY, 0);
  }

  /** If the brightest things have no common shape, they may be structure among dimmer spots. */
  private Pass orDimmer(Pass bright, Psf guess) {
    if (bright.misfit < 2 * IRREGULAR) {
      return bright;
    }
    PsfEstimator under = new PsfEstimator(tiles, options, DIMMER * bright.typical, job);
    Pass dim = under.converge(under.new Pass(guess, DIMMER * under.ceiling, 0));
    boolean regular =
        dim.misfit < BETTER * bright.misfit && !dim.isStructure() && !isHotPixel(dim.psf);
    return regular && dim.spots > bright.spots ? dim : bright;
  }

  private Pass converge(Pass first) {
    Pass unsplit = first;
    Pass last = first;
    for (int number = 1; number < MAX_PASSES && !hasRunAway(last.psf, first.psf); number++) {
      Pass next = new Pass(last.psf, last.typical, number);
      if (next.spots == 0) {
        return last;
      }
      if (number < PEAK_PASSES) {
        unsplit = next;
        if (next.isStructure() && 5 * next.spots < next.peaks.get()) {
          return next;
        }
      } else if (number > PEAK_PASSES && next.misfit > Math.max(IRREGULAR, BETTER * unsplit.misfit)
          || ratios(next.psf, unsplit.psf).anyMatch(ratio -> ratio < MAX_SHRINKING)) {
        // Blends were not the cause of the misfit.
        return unsplit;
      } else if (ratios(next.psf, last.psf).allMatch(ratio -> Math.abs(ratio - 1) < SETTLED)
          && Math.abs(next.typical / last.typical - 1) < 3 * SETTLED
          && Math.abs(next.psf.misfit - last.psf.misfit) < SETTLED) {
        return next;
      }
      last = next;
    }
    return last;
  }

  private static boolean isHotPixel(Psf psf) {
    return (psf.sigma(X) + psf.sigma(Y)) / 2 < Fit.MIN_SIGMA;
  }

  private static boolean hasRunAway(Psf psf, Psf start) {
    return ratios(psf, start).limit(2).anyMatch(ratio -> ratio > MAX_GROWTH);
  }

  private static DoubleStream ratios(Psf psf, Psf other) {
    return IntStream.range(0, AXES).mapToDouble(axis -> psf.sigma(axis) / other.sigma(axis));
  }

  /** One fit of all tiles, and what it says of the spots. */
  private final class Pass {
    /** How many peaks were fitted, and how many spots that gave. */
    final AtomicInteger peaks = new AtomicInteger();

    final int spots;
    final double typical;
    final double misfit;
    final Psf psf;

    Pass(Psf before, double typicalBefore, int number) {
      Psf hoped =
          number < PEAK_PASSES ? before : before.withMisfit(Math.min(before.misfit, HOPED_MISFIT));
      // Only the first pass looks at dim peaks, in case they have most of the light after all.
      ModelSelection selection = new ModelSelection(MIN_SNR, typicalBefore, number == 0);
      List<SpotShape> shapes = new ArrayList<>();
      job.map(tiles, tile -> fit(tile, hoped, selection, number >= PEAK_PASSES))
          .forEach(shapes::addAll);
      shapes.removeIf(shape -> shape.evidence.prominence > ceiling);
      if (!shapes.stream().allMatch(shape -> shape.saturated)) {
        shapes.removeIf(shape -> shape.saturated);
      }
      double found =
          Light.median(shapes.stream().mapToDouble(shape -> shape.evidence.prominence), 1);
      // Splitting cannot make spots brighter, but can make something of a heap of them.
      typical = number < PEAK_PASSES ? found : Math.min(found, typicalBefore);
      shapes.removeIf(shape -> shape.evidence.emitter.amplitude < ModelSelection.BRIGHT * typical);
      // One or two faint peaks may be noise, and a PSF fitted to them would flatter them.
      boolean chance =
          shapes.size() < ENOUGH
              && shapes.stream().allMatch(shape -> shape.evidence.snr < BEYOND_CHANCE);
      spots = chance ? 0 : shapes.size();
      MedianShape median = new MedianShape(shapes);
      misfit = median.misfit();
      psf = median.psf(before, options);
    }

    boolean isStructure() {
      return misfit > IRREGULAR && 2 * spots < peaks.get();
    }

    private List<SpotShape> fit(Tile tile, Psf hoped, ModelSelection selection, boolean splitting) {
      Residual residual = new Residual(tile.pixels, hoped, job);
      Pursuit pursuit = new Pursuit(residual, selection, job);
      if (splitting) {
        pursuit.run(ROUNDS);
      } else {
        pursuit.fitPeaks();
      }
      peaks.addAndGet(pursuit.brightPeaks());
      Psf[] nudged = SpotShape.nudged(hoped);
      List<SpotShape> shapes = new ArrayList<>();
      for (Site site : pursuit.sites.all()) {
        double contrast = pursuit.filter.contrast(site.evidence);
        if (site.evidence.snr > MIN_SNR && contrast > MIN_CONTRAST) {
          shapes.add(new SpotShape(residual, site.evidence, contrast, nudged));
        }
      }
      shapes.removeIf(shape -> !shape.isSpotLike());
      return shapes;
    }
  }
}
