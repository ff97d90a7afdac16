package spikecoding.spots;

/** A maximum of the Laplacian, which may be a spot. All values are amplitudes. Immutable. */
final class Peak {
  /** The first guess at the spot. Its amplitude is the Laplacian. */
  final Emitter emitter;

  /** The curvature along the flattest direction. */
  final double prominence;

  final double roughness;

  Peak(Emitter emitter, double prominence, double roughness) {
    this.emitter = emitter;
    this.prominence = prominence;
    this.roughness = roughness;
  }

  /**
   * By how much it surely stands out: the prominence less two deviations of its surroundings. A
   * twentieth of the amplitude is its least, so that it is positive.
   */
  double quality() {
    return Math.max(emitter.amplitude / 20, prominence - 2 * roughness);
  }
}
