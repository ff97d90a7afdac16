package spikecoding.spots;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;
import static spikecoding.grid.Shape.Z;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;

/**
 * Explains a block by emitters. Each round adds one at each peak of the residual, and then lets
 * each compete with being dropped or split in two. At the end, those that only stand in for
 * structure are taken out. Not thread-safe.
 */
final class Pursuit {
  /** In sigmas: emitters this close are fitted together. */
  private static final double NEIGHBOUR = 3.5;

  /** Neighbours beyond these stay as they are in a fit, which bounds its cost. */
  private static final int MAX_NEIGHBOURS = 4;

  /** In deviations of the Laplacian, the least peak that is worth a fit. */
  private static final double MIN_PEAK = 3.5;

  /** A round that changes no more than this share of the emitters is the last. */
  private static final double SETTLED = 0.02;

  // In roughnesses: the prominence that a dim peak needs to be fitted, on a clean background and on
  // a rough one or beside structure; and that from which a peak is taken on trust.
  private static final double DIM_CONTRAST = 2;
  private static final double ROUGH_CONTRAST = 2.8;
  private static final double CLEAR = 5;

  /** From this contrast, the roughness round a spot is mostly its own shot noise. */
  private static final double UNDISTURBED = 25;

  private static final double REGROWN = 1.1;

  private static final int MAX_PRUNINGS = 8;

  final Sites sites;
  final StructureFilter filter;

  private final Residual residual;
  private final ModelSelection selection;
  private final double minPeak;
  private final Job job;
  private int brightPeaks;

  /** The heights at which peaks were last tried, by pixel. */
  private final Map<Integer, Double> tried = new HashMap<>();

  Pursuit(Residual residual, ModelSelection selection, Job job) {
    this.residual = residual;
    this.selection = selection;
    this.job = job;
    minPeak = Math.min(MIN_PEAK, selection.threshold);
    sites = new Sites(residual);
    filter = new StructureFilter(sites, selection.bright);
  }

  /** Fits one emitter to each peak, and no more. */
  void fitPeaks() {
    addPeaks(true);
    residual.measure();
    review(false);
    residual.measure();
  }

  void run(int rounds) {
    for (int round = 0; round < rounds; round++) {
      int moves = addPeaks(round == 0);
      if (round == 0 && moves > 0) {
        // The spots were in the first measure of the noise.
        residual.measure();
        filter.markHopeless();
      }
      moves += review(true) + review(true);
      if (moves == 0) {
        break;
      }
      residual.measure();
      filter.markHopeless();
      if (moves <= SETTLED * sites.all().size()) {
        break;
      }
    }
    // What is taken out makes its surroundings rougher, so paving unravels from its edges.
    for (int pass = 0; pass < MAX_PRUNINGS && prune(); pass++) {
      review(false);
      residual.measure();
    }
  }

  /** A site's emitter; for a lone spot that structure cannot disturb, refitted more precisely. */
  Emitter polished(Site site) {
    Emitter emitter = site.emitter();
    boolean undisturbed = filter.isClean(emitter) || filter.contrast(site.evidence) > UNDISTURBED;
    return undisturbed && emitter.amplitude > selection.bright / 2 && neighbours(emitter).isEmpty()
        ? Fit.of(Window.wide(residual, emitter), singletonList(emitter)).emitters.get(0)
        : emitter;
  }

  /** How many bright peaks of the image itself stood above pixel noise. */
  int brightPeaks() {
    return brightPeaks;
  }

  private int addPeaks(boolean first) {
    int added = 0;
    for (Peak peak : residual.curvature.peaks(minPeak, selection.bright)) {
      job.checkCancelled();
      if (isWorthFitting(peak) && isNew(peak)) {
        // Until they are subtracted, sharp or crowded spots pass for noise.
        boolean trusted =
            first && peak.prominence > Math.min(selection.bright, CLEAR * peak.roughness);
        added += (trusted ? addOnTrust(peak) : offer(peak)) ? 1 : 0;
      }
    }
    return added;
  }

  /** Most peaks of structure end here, before they cost a fit. */
  private boolean isWorthFitting(Peak peak) {
    double deviation = Math.min(peak.roughness, residual.noiseRoughness(peak.emitter));
    boolean bright = peak.prominence > selection.bright;
    double contrast = bright ? 1 : filter.isClean(peak.emitter) ? DIM_CONTRAST : ROUGH_CONTRAST;
    return (bright || selection.takesDim)
        && peak.emitter.amplitude > minPeak * deviation
        && peak.prominence > contrast * peak.roughness;
  }

  private boolean addOnTrust(Peak peak) {
    List<Emitter> guess = singletonList(peak.emitter);
    Fit fit = Fit.of(new Window(residual, guess, emptyList()), guess);
    sites.replace(emptyList(), fit);
    double snr = Math.sqrt(fit.energy(fit.emitters.get(0)));
    brightPeaks += peak.prominence > selection.bright && snr > selection.threshold ? 1 : 0;
    return true;
  }

  /** Adds an emitter if, once it and its neighbours are refitted, it is worth its price. */
  private boolean offer(Peak peak) {
    List<Site> group = neighbours(peak.emitter);
    for (Site other : group) {
      boolean paving = other.hopeless && peak.prominence < ROUGH_CONTRAST * peak.roughness;
      if (paving || selection.couldBeMisfit(peak.emitter, other.emitter())) {
        return false;
      }
    }
    if (selection.isFaint(peak.emitter)) {
      group = emptyList();
    }
    List<Emitter> others = Sites.emitters(group);
    List<Emitter> guess = joined(singletonList(peak.emitter), others);
    Window window = new Window(residual, guess, others);
    Fit with = Fit.of(window, guess);
    if (!selection.prefers(with, Fit.of(window, others), residual)) {
      return false;
    }
    Site site = sites.replace(group, with);
    site.due =
        !selection.isFaint(peak.emitter)
            && (!group.isEmpty() || selection.isStretched(site.evidence));
    return true;
  }

  /** A peak is tried again only once it has grown. */
  private boolean isNew(Peak peak) {
    Emitter at = peak.emitter;
    Shape shape = residual.shape;
    int pixel =
        (at.pixel(Z, shape) * shape.height() + at.pixel(Y, shape)) * shape.width()
            + at.pixel(X, shape);
    if (at.amplitude < REGROWN * tried.getOrDefault(pixel, 0.0)) {
      return false;
    }
    tried.put(pixel, at.amplitude);
    return true;
  }

  /** Reviews the emitters that are due, and tells how many were dropped or split. */
  private int review(boolean splitting) {
    int moves = 0;
    for (Site site : sites.all()) {
      job.checkCancelled();
      if (site.evidence != null && site.due && !(splitting && site.hopeless)) {
        List<Site> group = joined(singletonList(site), neighbours(site.emitter()));
        Fit best = bestRival(group, splitting);
        site.due = false;
        sites.replace(group, best);
        moves += best.emitters.size() == group.size() ? 0 : 1;
      }
    }
    return moves;
  }

  /** The group refitted, with its first emitter kept, dropped or split. */
  private Fit bestRival(List<Site> group, boolean splitting) {
    List<Emitter> before = Sites.emitters(group);
    Window window = new Window(residual, before, before);
    Fit kept = Fit.of(window, before);
    Evidence evidence = new Evidence(kept, kept.emitters.get(0));
    List<Emitter> others = kept.emitters.subList(1, before.size());
    if (selection.isInDoubt(evidence, others)) {
      Fit without = Fit.of(window, others);
      if (!selection.prefers(kept, without, residual)) {
        return without;
      }
    }
    if (splitting && selection.isStretched(evidence)) {
      Fit split = Fit.of(window, joined(evidence.halves(), others));
      if (selection.prefers(split, kept, residual)) {
        // Along a line, two emitters would only push the misfit out of the old window.
        Window wider = new Window(residual, split.emitters, before);
        split = new Fit(wider, split.emitters);
        return selection.prefers(split, new Fit(wider, kept.emitters), residual) ? split : kept;
      }
    }
    return kept;
  }

  /** Takes out emitters that are no spots, and tells whether there were any. */
  private boolean prune() {
    List<Site> failed = filter.failures(selection.threshold);
    for (Site site : failed) {
      Emitter emitter = site.emitter();
      sites.remove(site);
      neighbours(emitter).forEach(neighbour -> neighbour.due = true);
    }
    return !failed.isEmpty();
  }

  private List<Site> neighbours(Emitter emitter) {
    List<Site> near = sites.near(emitter, NEIGHBOUR);
    return near.subList(0, Math.min(near.size(), MAX_NEIGHBOURS));
  }

  private static <T> List<T> joined(List<T> first, List<T> rest) {
    List<T> all = new ArrayList<>(first);
    all.addAll(rest);
    return all;
  }
}
