/**
 * Finds and counts spots, overlapping ones too, with nothing to set.
 *
 * <p>The model is {@code image = background + sum of spots + noise}. Each spot is a copy of one
 * point spread function (PSF), which is measured from the image, and the background is as rough as
 * the residual shows it to be.
 *
 * <p>Start at {@link spikecoding.spots.SpotFinder}. Its steps are {@code PsfEstimator}, then for
 * each {@code Block} a {@code Pursuit} that adds emitters and a {@code StructureFilter} that takes
 * out those that are no spots, then {@code Crowds} and {@code QualityCut}.
 */
package spikecoding.spots;
