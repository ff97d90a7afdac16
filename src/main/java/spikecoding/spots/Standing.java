package spikecoding.spots;

/** How a spot stands to its surroundings, for the choice of a cut. Immutable. */
final class Standing {
  /** That of something which is no evidence for a population of spots. */
  static final Standing NONE = new Standing(0, false, false);

  /** The prominence over the roughness. */
  final double contrast;

  /** Whether there is only pixel noise round it. */
  final boolean clean;

  /** Whether it lies among many spots like it. */
  final boolean inCrowd;

  Standing(double contrast, boolean clean, boolean inCrowd) {
    this.contrast = contrast;
    this.clean = clean;
    this.inCrowd = inCrowd;
  }
}
