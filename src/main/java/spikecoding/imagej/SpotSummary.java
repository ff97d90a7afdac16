package spikecoding.imagej;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import spikecoding.spots.Spot;
import spikecoding.spots.SpotStandard;
import spikecoding.spots.Spots;

/** Says what was found in one channel, and by what standard. */
final class SpotSummary {
  private SpotSummary() {}

  /** The planes or volumes share one standard. */
  static String of(List<Spots> found) {
    long spots = 0;
    long crowds = 0;
    long inCrowds = 0;
    for (Spots each : found) {
      for (Spot spot : each.list()) {
        spots += spot.isCrowd() ? 0 : 1;
        crowds += spot.isCrowd() ? 1 : 0;
        inCrowds += spot.isCrowd() ? spot.count() : 0;
      }
    }
    SpotStandard standard = found.get(0).standard();
    List<String> parts = new ArrayList<>();
    parts.add(
        (spots == 0 ? "no spots" : counted(spots, "spot"))
            + (crowds == 0 ? "" : " and " + counted(crowds, "crowd") + " of about " + inCrowds));
    parts.add(shape(standard));
    parts.add(
        "min_quality "
            + BigDecimal.valueOf(standard.minQuality()).stripTrailingZeros().toPlainString()
            + ", with "
            + found.stream().mapToLong(Spots::underCut).sum()
            + " under it");
    long structure = found.stream().mapToLong(Spots::structure).sum();
    if (structure > 0) {
      parts.add(counted(structure, "bright peak") + " taken for structure");
    }
    return String.join("; ", parts);
  }

  private static String shape(SpotStandard standard) {
    String size =
        String.format(Locale.ROOT, "sigma %.2f x %.2f", standard.sigmaX(), standard.sigmaY());
    if (standard.sigmaZ() > 0) {
      size += String.format(Locale.ROOT, " x %.2f", standard.sigmaZ());
    }
    return standard.isMeasured()
        ? size
            + String.format(
                Locale.ROOT,
                ", wings %.2f, elongation %.2f",
                standard.wings(),
                standard.elongation())
        : "no population of spots to measure, so " + size + " was assumed";
  }

  private static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
