package spikecoding.imagej;

import java.io.File;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import spikecoding.grid.Shape;
import spikecoding.spots.SpotOptions;
import spikecoding.spots.SpotStandard;
import spikecoding.spots.StandardFile;

/** A command's settings for finding spots, as options for each channel of an image. Immutable. */
public final class SpotSettings {
  private final SpotOptions options;
  private final Map<Integer, SpotStandard> standards;

  /** The file that the standards are from, or null. */
  private final File file;

  private SpotSettings(SpotOptions options, Map<Integer, SpotStandard> standards, File file) {
    this.options = options;
    this.standards = standards;
    this.file = file;
  }

  /** Whatever is null is measured, and so is a size of 0. */
  public static SpotSettings of(
      Double sigma,
      double maxSigma,
      Double sigmaZ,
      double threshold,
      Double minQuality,
      File standard) {
    boolean typedZ = sigmaZ != null && sigmaZ > 0;
    if (standard != null && (sigma != null || maxSigma > 0 || typedZ)) {
      throw new IllegalArgumentException(
          "The standard "
              + standard.getName()
              + " gives the spots' size. Leave out the standard, or the sigmas.");
    }
    SpotOptions options = sigma == null ? SpotOptions.auto() : SpotOptions.sigma(sigma);
    options = options.maxSigma(maxSigma).threshold(threshold);
    options = typedZ ? options.sigmaZ(sigmaZ) : options;
    options = minQuality == null ? options : options.minQuality(minQuality);
    return new SpotSettings(
        options, standard == null ? Collections.emptyMap() : read(standard), standard);
  }

  private static Map<Integer, SpotStandard> read(File file) {
    try {
      return StandardFile.read(file);
    } catch (IOException e) {
      throw new IllegalArgumentException(Messages.of(e), e);
    }
  }

  /** These settings with standards for some channels. Any other channel is measured by itself. */
  public SpotSettings with(Map<Integer, SpotStandard> measured) {
    return new SpotSettings(options, measured, null);
  }

  public SpotOptions options(Planes planes, int channel) {
    if (file != null && !standards.containsKey(channel)) {
      throw new IllegalArgumentException(
          file.getName()
              + " has no standard for channel "
              + channel
              + ". Choose one of the channels "
              + standards.keySet()
              + ", or save a standard from this one.");
    }
    // The aspect is only where measuring starts, so an absurd calibration does no harm.
    double aspect = planes.source().geometry().aspect(Shape.Y);
    return options
        .aspect(aspect >= 0.1 && aspect <= 10 ? aspect : 1)
        .standard(standards.get(channel));
  }
}
