package spikecoding.spots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * Chooses the least quality of a spot, as a person would from the histogram of qualities: under the
 * population that has most of the light, where the dimmer peaks of structure and debris begin.
 */
final class QualityCut {
  // The cut lies between these shares of a population's median quality, and is sought in steps.
  private static final double HIGHEST = 0.6;
  private static final double LOWEST = 0.15;
  private static final double STEP = 1.04;

  /** The histogram is smoothed by this sigma, in natural logarithms of quality. */
  private static final double SMOOTHING = 0.2;

  /** A valley is under this share of the population's height, and a rise over its inverse. */
  private static final double VALLEY = 0.7;

  /** This power of the quality favours a valley's upper side, as its lower one is all debris. */
  private static final double TILT = 0.75;

  /** Debris begins where the doubtful peaks alone reach this share of that height. */
  private static final double DOUBT = 0.15;

  // The contrasts from which a spot is not doubtful; is evidence for a population; is beyond doubt
  // on a clean background; and is beyond doubt though no population speaks for it.
  private static final double LIKELY = 4.5;
  private static final double SURE = 5.5;
  private static final double CLEAR = 7;
  private static final double CLEAR_ALONE = 10;

  // A dimmer population has so many spots, and this share of the brighter ones. Its amplitudes'
  // quartiles are
  // within this factor, and the histogram falls to this share on both of its sides.
  private static final int MIN_POPULATION = 8;
  private static final double MIN_SHARE = 0.2;
  private static final double MAX_QUARTILE_RATIO = 2;
  private static final double APART = 0.5;

  /** Those that pass the default threshold. */
  private final List<Spot> spots;

  // The logarithms of the qualities of all that was fitted, and of what is doubtful.
  private final double[] all;
  private final double[] doubtful;

  private QualityCut(List<Spot> fitted) {
    spots = those(fitted, QualityCut::isSignificant);
    all = qualities(fitted).map(StrictMath::log).toArray();
    Predicate<Spot> likely =
        spot -> isSignificant(spot) && (spot.standing.inCrowd || spot.standing.contrast >= LIKELY);
    doubtful = qualities(those(fitted, likely.negate())).map(StrictMath::log).toArray();
  }

  /** The cut for some images, in which a population of spots may or may not have been measured. */
  static double choose(List<Search> searches, boolean measured) {
    List<Spot> fitted = new ArrayList<>();
    searches.forEach(search -> fitted.addAll(those(search.spots, spot -> !spot.isCrowd())));
    QualityCut histogram = new QualityCut(fitted);
    if (histogram.spots.isEmpty()) {
      return 0;
    }
    return SpotStandard.rounded(measured ? histogram.underPopulations() : histogram.aboveDoubt());
  }

  private double underPopulations() {
    List<Spot> sure = those(spots, QualityCut::isSure);
    double cut = edge(centre(sure.isEmpty() ? spots : sure));
    List<Spot> bright = between(cut, Double.POSITIVE_INFINITY);
    if (!mostly(bright, QualityCut::isSure)) {
      return aboveDoubt();
    }
    for (List<Spot> rest = between(0, cut); !rest.isEmpty(); rest = between(0, cut)) {
      double centre = centre(rest);
      double lower = edge(centre);
      List<Spot> dim = between(lower, cut);
      // Dimmer spots stay if only pixel noise could have faked them, or if they are a population.
      if (!mostly(dim, spot -> spot.standing.clean && spot.standing.contrast >= CLEAR)
          && !(dim.size() >= Math.max(MIN_POPULATION, MIN_SHARE * bright.size())
              && mostly(dim, QualityCut::isSure)
              && isPeak(lower, centre, cut))) {
        break;
      }
      cut = lower;
    }
    return cut;
  }

  private boolean isPeak(double from, double centre, double to) {
    Quantiles near = new Quantiles(between(centre / 4, to).stream().mapToDouble(Spot::amplitude));
    return near.at(0.75) < MAX_QUARTILE_RATIO * near.at(0.25)
        && Math.max(density(all, from), density(all, to)) < APART * density(all, centre);
  }

  /** Where there is no population: the lowest cut that leaves nearly only clear spots. */
  private double aboveDoubt() {
    List<Spot> falling = new ArrayList<>(spots);
    falling.sort((one, other) -> Double.compare(other.quality(), one.quality()));
    double cut = STEP * falling.get(0).quality();
    int clear = 0;
    for (int i = 0; i < falling.size(); i++) {
      boolean isClear = falling.get(i).standing.contrast >= CLEAR_ALONE;
      clear += isClear ? 1 : 0;
      cut = isClear && 3 * clear >= 2 * (i + 1) ? falling.get(i).quality() / STEP : cut;
    }
    return cut;
  }

  /** The median quality of the population that has most of the light. */
  private static double centre(List<Spot> some) {
    double typical = Light.median(qualities(some), Light.FAVOURING_BRIGHT);
    return new Quantiles(qualities(some).filter(quality -> quality >= typical / 3)).median();
  }

  /** The lower edge of the population round a quality. */
  private double edge(double centre) {
    double height = 0;
    for (double quality = centre; quality < 2 * centre; quality *= STEP * STEP) {
      height = Math.max(height, density(all, quality));
    }
    double quality = HIGHEST * centre;
    double valley = quality;
    double lowest = Double.POSITIVE_INFINITY;
    for (; quality > LOWEST * centre; quality /= STEP) {
      double density = density(all, quality);
      double doubt = density(doubtful, quality);
      if (isUnder(height, density) || doubt - 2 * Math.sqrt(doubt) > DOUBT * height) {
        break;
      }
      double score = density / StrictMath.pow(quality, TILT);
      if (score < lowest) {
        valley = quality;
        lowest = score;
      }
    }
    return isUnder(density(all, valley), height) ? valley : quality;
  }

  /** Whether one count of the histogram is clearly lower than another, and not just by chance. */
  private static boolean isUnder(double low, double high) {
    return low < VALLEY * high && high - low > 2 * Math.sqrt(high + low);
  }

  private static double density(double[] logs, double quality) {
    double at = StrictMath.log(quality);
    return Arrays.stream(logs)
        .map(log -> (log - at) / SMOOTHING)
        .filter(distance -> Math.abs(distance) < 4)
        .map(distance -> StrictMath.exp(-distance * distance / 2))
        .sum();
  }

  private static boolean isSignificant(Spot spot) {
    return spot.snr() >= SpotOptions.DEFAULT_THRESHOLD;
  }

  private static boolean isSure(Spot spot) {
    return spot.standing.clean || spot.standing.inCrowd || spot.standing.contrast >= SURE;
  }

  private List<Spot> between(double from, double to) {
    return those(spots, spot -> spot.quality() >= from && spot.quality() < to);
  }

  private static boolean mostly(List<Spot> some, Predicate<Spot> test) {
    return 2 * those(some, test).size() > some.size();
  }

  private static List<Spot> those(List<Spot> some, Predicate<Spot> test) {
    return some.stream().filter(test).collect(Collectors.toList());
  }

  private static DoubleStream qualities(List<Spot> some) {
    return some.stream().mapToDouble(Spot::quality);
  }
}
