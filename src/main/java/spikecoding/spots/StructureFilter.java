package spikecoding.spots;

import static java.util.Collections.singletonList;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Tells spots from emitters that stand in for texture, lines and solid things. Enough emitters can
 * pave any of those, so a good fit proves nothing. Not thread-safe.
 */
final class StructureFilter {
  /** Up to this many times what pixel noise gives, a roughness is only noise. */
  private static final double CLEAN = 1.3;

  /** The least contrast of a spot in rough surroundings. */
  private static final double MIN_CONTRAST = 3.2;

  /** The same while its neighbours may yet have to be found. */
  private static final double HOPEFUL_CONTRAST = 2.25;

  /** In sigmas: emitters this close can hide each other's misfit. */
  private static final double ADJACENT = 4.5;

  /** The share of the roughness that each adjacent emitter of equal amplitude may have hidden. */
  private static final double HIDDEN_ROUGHNESS = 0.4;

  /**
   * Spots at random places keep, on average, more than this share of their prominence in the image
   * itself. Emitters that pave a line or a plateau keep none.
   */
  private static final double MIN_VISIBLE = 0.12;

  /** An emitter beside one that is so many times brighter may be part of that one's halo. */
  private static final double OUTSHINES = 3;

  // A crowd has so many emitters within so many sigmas.
  private static final int CROWD = 8;
  private static final double CROWD_RADIUS = 10;

  private final Sites sites;
  private final Residual residual;
  private final double bright;

  /** Only emitters above the bright amplitude can be members of a crowd. */
  StructureFilter(Sites sites, double bright) {
    this.sites = sites;
    this.bright = bright;
    residual = sites.residual;
  }

  /** The sites to take out next. Of two close ones that fail, the brighter gets another chance. */
  List<Site> failures(double threshold) {
    Set<Site> failed = failing(threshold, MIN_CONTRAST);
    List<Site> next = new ArrayList<>(failed);
    next.removeIf(
        site ->
            sites.near(site.emitter(), ModelSelection.CLOSE).stream()
                .filter(failed::contains)
                .anyMatch(other -> other.emitter().amplitude < site.emitter().amplitude));
    return next;
  }

  /** Notes which sites are far from passing. */
  void markHopeless() {
    Set<Site> failed = failing(0, HOPEFUL_CONTRAST);
    sites.all().forEach(site -> site.hopeless = failed.contains(site));
  }

  private Set<Site> failing(double threshold, double contrast) {
    Set<Site> passed = new HashSet<>();
    sites.all().stream().filter(site -> standsOut(site, contrast)).forEach(passed::add);
    sites.all().forEach(site -> site.inCrowd = isInCrowd(site, passed));
    Set<Site> failed = new LinkedHashSet<>(sites.all());
    failed.removeIf(
        site -> site.evidence.snr >= threshold && (passed.contains(site) || site.inCrowd));
    return failed;
  }

  /** An emitter's prominence over the roughness that it has to stand out from. */
  double contrast(Evidence evidence) {
    return evidence.prominence / fullRoughness(evidence.emitter);
  }

  /** What counts against a site's quality. In a crowd, its neighbours are not held against it. */
  double roughness(Site site) {
    return site.inCrowd
        ? residual.curvature.roughness(site.emitter())
        : fullRoughness(site.emitter());
  }

  /**
   * What exceeds pixel noise counts for more beside other emitters, and for a wide one, since both
   * are ways to absorb structure.
   */
  private double fullRoughness(Emitter emitter) {
    double adjacent = 0;
    for (Site other : sites.near(emitter, ADJACENT)) {
      adjacent += other.emitter().amplitude / emitter.amplitude;
    }
    double width = Math.max(1, emitter.scale / StrictMath.exp(emitter.psf.spread));
    double factor = (1 + HIDDEN_ROUGHNESS * adjacent) * width * width;
    double roughness = residual.curvature.roughness(emitter);
    double noise = Math.min(roughness, CLEAN * residual.noiseRoughness(emitter));
    return Math.sqrt(noise * noise + (roughness * roughness - noise * noise) * factor * factor);
  }

  /** Whether there is only pixel noise round an emitter. */
  boolean isClean(Emitter emitter) {
    return residual.curvature.roughness(emitter) <= CLEAN * residual.noiseRoughness(emitter);
  }

  Standing standing(Site site) {
    Emitter emitter = site.emitter();
    for (Site other : sites.near(emitter, ADJACENT)) {
      if (other.emitter().amplitude > OUTSHINES * emitter.amplitude) {
        return Standing.NONE;
      }
    }
    return new Standing(contrast(site.evidence), isClean(emitter), site.inCrowd);
  }

  /** Whether some emitters, taken together, are peaks in the image itself. */
  private boolean isVisible(List<Emitter> emitters) {
    double balance = 0;
    for (Emitter emitter : emitters) {
      balance += residual.visibleProminence(emitter) - MIN_VISIBLE * emitter.amplitude;
    }
    return balance >= 0;
  }

  private boolean standsOut(Site site, double minContrast) {
    Emitter emitter = site.emitter();
    List<Emitter> group = Sites.emitters(sites.near(emitter, ADJACENT));
    group.add(emitter);
    boolean paving = group.size() > 2 && !isVisible(singletonList(emitter)) && !isVisible(group);
    boolean pavingSaturated = group.stream().filter(residual::lacksTop).count() > 2;
    return !paving
        && !pavingSaturated
        && emitter.scale < Fit.MAX_SCALE
        && (isClean(emitter) || contrast(site.evidence) >= minContrast);
  }

  /** One member of a crowd that failed would make the next fail, so the majority speaks for it. */
  private boolean isInCrowd(Site site, Set<Site> passed) {
    if (site.emitter().amplitude < bright) {
      return false;
    }
    List<Site> crowd = sites.near(site.emitter(), CROWD_RADIUS);
    return crowd.size() >= CROWD
        && 2 * crowd.stream().filter(passed::contains).count() > crowd.size()
        && isVisible(Sites.emitters(crowd));
  }
}
