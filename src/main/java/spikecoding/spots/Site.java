package spikecoding.spots;

/** One of a block's emitters, through all its refits. Not thread-safe. */
final class Site {
  /** Null once the emitter has been dropped. */
  Evidence evidence;

  /** Whether the surroundings have changed since the emitter was last reviewed. */
  boolean due = true;

  /** Whether it looks so much like structure that more emitters round it would only pave that. */
  boolean hopeless;

  /** Whether it lay, when last judged, among many emitters of which most are spots. */
  boolean inCrowd;

  Emitter emitter() {
    return evidence.emitter;
  }
}
