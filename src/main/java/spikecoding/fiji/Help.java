package spikecoding.fiji;

/** The words and styles for parameters that several commands have. */
final class Help {
  static final String SHOW_TAB = "group:Show";
  static final String ATOMS_TAB = "group:Atoms";
  static final String PLANES_TAB = "group:Planes";
  static final String SAVE_TAB = "group:Save";

  /** The style of a file to write, which its extensions complete. */
  static final String SAVED_AS = SAVE_TAB + ",save,extensions:";

  static final String PER_OCTAVE_LABEL = "Scales per octave";
  static final String PER_OCTAVE =
      "Sigma runs over 0.5 * 2^(k / this). More gives fewer spikes, more slowly.";

  static final String SPACING_LABEL = "Grid spacing (sigmas)";
  static final String SPACING =
      "Atoms lie at most this many sigmas apart, on a grid whose stride is a power of two.";

  static final String MIN_SIGMA_LABEL = "Smallest sigma (pixels)";
  static final String MIN_SIGMA = "Finer scales are left out.";

  static final String MAX_SIGMA_LABEL = "Largest sigma (pixels)";
  static final String MAX_SIGMA =
      "Coarser scales are left out. 0 means an eighth of the longest side; half of it is the most.";

  static final String IMAGE =
      "The title of an open image, or a file. The default is the current image.";

  static final String OVERLAY_LABEL = "Overlay of spikes";
  static final String MARKS =
      " spikes, orange for ON and blue for OFF: as circles of radius sigma, or as segments for edges and ridges.";

  static final String POLARITY =
      "ON spikes have a bright centre, OFF spikes a dark one. An ON edge at 0 degrees is bright above.";

  static final String SHAPE = "The kind of atom. oriented is edges and ridges.";

  static final String FIRST_ORIENTATION_LABEL = "Orientation from (degrees)";
  static final String FIRST_ORIENTATION =
      "In degrees anticlockwise from the x axis. Any range short of 180 degrees leaves out round and learned atoms.";

  static final String LAST_ORIENTATION_LABEL = "Orientation to (degrees)";
  static final String LAST_ORIENTATION = "The range may pass through 0, as from 170 to 10.";

  static final String SAVE_ORIENTATIONS =
      "Saves each plane's orientation histogram, direction and coherence as CSV.";

  static final String SPOT_SIGMA_LABEL = "Spot sigma (pixels)";
  static final String SPOT_SIGMA =
      "A spot's full width at half height along x, over 2.35; for a range of sizes, the smallest."
          + " auto measures it. A typed size is corrected if the spots are clearly of another.";

  static final String SPOT_MAX_SIGMA_LABEL = "Largest spot sigma";
  static final String SPOT_MAX_SIGMA = "The largest of a range of sizes, or 0 for no range.";

  static final String SPOT_SIGMA_Z_LABEL = "Spot sigma along z (slices)";
  static final String SPOT_SIGMA_Z =
      "In 3-D, the same as sigma in slices. auto, or 0, measures it.";

  static final String SPOT_THRESHOLD_LABEL = "Spot threshold (noise units)";
  static final String SPOT_THRESHOLD =
      "The least snr of a spot. At the default, pure noise gives under one a megapixel.";

  static final String SPOT_MIN_QUALITY_LABEL = "Least spot quality";
  static final String SPOT_MIN_QUALITY =
      "The cut on the column quality, in the image's intensities. auto takes the standard's, or"
          + " chooses one. Raising it only removes rows.";

  static final String SPOT_STANDARD_LABEL = "Spot standard (.csv)";
  static final String SPOT_STANDARD =
      "A saved size, shape and cut for each channel, to use instead of measuring them.";

  private Help() {}
}
