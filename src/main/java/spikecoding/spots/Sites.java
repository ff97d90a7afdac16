package spikecoding.spots;

import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A block's emitters, kept subtracted from its residual and indexed by place. Not thread-safe. */
final class Sites {
  /** In sigmas. */
  private static final double CELL = 6;

  final Residual residual;

  private final List<Site> all = new ArrayList<>();
  private final Map<Long, List<Site>> cells = new HashMap<>();

  Sites(Residual residual) {
    this.residual = residual;
  }

  /** A copy, oldest first. */
  List<Site> all() {
    all.removeIf(site -> site.evidence == null);
    return new ArrayList<>(all);
  }

  /** The sites of other emitters within so many sigmas, nearest first. */
  List<Site> near(Emitter emitter, double sigmas) {
    List<Site> near = new ArrayList<>();
    int span = (int) Math.ceil(sigmas * (emitter.scale + Fit.MAX_SCALE) / 2 / CELL);
    for (int down = -span; down <= span; down++) {
      for (int across = -span; across <= span; across++) {
        List<Site> cell = cells.get(key(emitter, across, down));
        for (int i = 0; cell != null && i < cell.size(); i++) {
          Emitter other = cell.get(i).emitter();
          if (other != emitter && emitter.distance(other) < sigmas) {
            near.add(cell.get(i));
          }
        }
      }
    }
    near.sort(Comparator.comparingDouble(site -> emitter.distance(site.emitter())));
    return near;
  }

  /**
   * Puts a fit's emitters in place of a group's. Both lists end in the same neighbours, and one may
   * have an emitter more at its start. All are then due for a review if their number has changed.
   *
   * @return the site of the fit's first emitter, or null if it has none
   */
  Site replace(List<Site> group, Fit fit) {
    int added = fit.emitters.size() - group.size();
    if (added < 0) {
      remove(group.get(0));
    }
    Site site = null;
    for (int i = fit.emitters.size() - 1; i >= 0; i--) {
      site = i < added ? new Site() : group.get(i - added);
      if (i < added) {
        all.add(site);
      } else {
        remove(site);
      }
      site.evidence = new Evidence(fit, fit.emitters.get(i));
      site.due |= added != 0;
      residual.subtract(site.evidence);
      cells.computeIfAbsent(key(site.emitter(), 0, 0), key -> new ArrayList<>()).add(site);
    }
    return site;
  }

  void remove(Site site) {
    site.emitter().addTo(residual.values, 1);
    cells.get(key(site.emitter(), 0, 0)).remove(site);
    site.evidence = null;
  }

  static List<Emitter> emitters(List<Site> sites) {
    List<Emitter> emitters = new ArrayList<>(sites.size());
    sites.forEach(site -> emitters.add(site.emitter()));
    return emitters;
  }

  private static long key(Emitter emitter, int across, int down) {
    return (cell(emitter, Y) + down) * 1_000_003 + cell(emitter, X) + across;
  }

  private static long cell(Emitter emitter, int axis) {
    return (long) Math.floor(emitter.centre(axis) / (CELL * emitter.psf.sigma(axis)));
  }
}
