package spikecoding.spots;

import spikecoding.grid.Shape;

/**
 * One spot, or a crowd of them that cannot be told apart. Positions are in pixels and slices, with
 * (0, 0, 0) the centre of the first pixel; intensities are in the image's units. Immutable.
 */
public final class Spot {
  /** For a crowd, a stand-in with its place, height and size. */
  final Emitter emitter;

  final Standing standing;

  private final double brightness;
  private final double background;
  private final double snr;
  private final double quality;
  private final int count;

  Spot(
      Emitter emitter,
      double brightness,
      double background,
      double snr,
      double quality,
      int count,
      Standing standing) {
    this.emitter = emitter;
    this.brightness = brightness;
    this.background = background;
    this.snr = snr;
    this.quality = quality;
    this.count = count;
    this.standing = standing;
  }

  public double x() {
    return emitter.centre(Shape.X);
  }

  public double y() {
    return emitter.centre(Shape.Y);
  }

  /** 0 in a single plane. */
  public double z() {
    return emitter.centre(Shape.Z);
  }

  /** The size along x: the standard's, as far as this spot's own pixels do not show another. */
  public double sigma() {
    return emitter.sigma(Shape.X);
  }

  /** The intensity above the background, summed over the whole spot, unseen parts included. */
  public double brightness() {
    return brightness;
  }

  /** The height of the peak above the background. */
  public double amplitude() {
    return emitter.amplitude;
  }

  /** The level under the centre, without any spot. */
  public double background() {
    return background;
  }

  /** The amplitude over its standard error in pixel noise, once its neighbours are subtracted. */
  public double snr() {
    return snr;
  }

  /**
   * The height by which it surely stands out. That is about the amplitude for a round spot on a
   * quiet background, and less for one that is wide, drawn out or in rough surroundings.
   */
  public double quality() {
    return quality;
  }

  /** 1 for a spot. For a crowd, the number of spots that its light amounts to. */
  public int count() {
    return count;
  }

  public boolean isCrowd() {
    return count > 1;
  }
}
