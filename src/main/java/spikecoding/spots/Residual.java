package spikecoding.spots;

import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;
import static spikecoding.grid.Shape.Z;

import spikecoding.grid.Inpainting;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;

/**
 * What the emitters found so far leave of a block, with its curvature and noise as they were last
 * measured. Not thread-safe.
 */
final class Residual {
  /** In sigmas: missing pixels this close to an emitter are filled with its background. */
  private static final double CORE = 3;

  final Psf psf;
  final Shape shape;

  /** The block itself. It is NaN where a pixel is missing or cannot be trusted. */
  final Volume image;

  /** It has no NaN, so that it can be filtered. */
  final Volume values;

  final Curvature curvature;

  /** That of the image itself, with all its spots. */
  private final Curvature original;

  private final Volume smoothed;

  private final NoiseCurve noise;
  private final double noiseGain;

  /** The block must have a known pixel. */
  Residual(Volume image, Psf psf, Job job) {
    this.image = image;
    this.psf = psf;
    shape = image.shape();
    values = image.copy();
    Inpainting.fill(values, job);
    original = new Curvature(image, psf);
    original.measure(values);
    curvature = new Curvature(image, psf);
    curvature.measure(values);
    noiseGain = curvature.noiseGain();
    smoothed = original.blurred();
    noise = new NoiseCurve(smoothed, image);
    noise.measure(values);
  }

  void measure() {
    curvature.measure(values);
    noise.measure(values);
  }

  void subtract(Evidence evidence) {
    Emitter emitter = evidence.emitter;
    emitter.addTo(values, -1);
    // A saturated top would otherwise become a pit, and pass for rough surroundings.
    int left = emitter.from(X, CORE);
    int right = Double.isNaN(evidence.background) ? left : emitter.to(X, CORE, shape);
    int bottom = emitter.to(Y, CORE, shape);
    for (int z = emitter.from(Z, CORE); z < emitter.to(Z, CORE, shape); z++) {
      for (int y = emitter.from(Y, CORE); y < bottom; y++) {
        float[] row = image.row(y, z);
        for (int x = left; x < right; x++) {
          if (Float.isNaN(row[x])) {
            values.row(y, z)[x] = (float) evidence.background;
          }
        }
      }
    }
  }

  /** The variance of a pixel's own noise. */
  double variance(int x, int y, int z) {
    return noise.variance(smoothed.row(y, z)[x]);
  }

  /** The same at an emitter's centre. */
  double variance(Emitter emitter) {
    return noise.variance(emitter.under(smoothed));
  }

  /** The roughness that pixel noise alone would give the residual at an emitter. */
  double noiseRoughness(Emitter emitter) {
    return noiseGain * Math.sqrt(noise.variance(emitter.under(curvature.blurred())));
  }

  /** The prominence that the image itself shows at an emitter, unless its top is missing. */
  double visibleProminence(Emitter emitter) {
    return lacksTop(emitter) ? emitter.amplitude : original.least(emitter);
  }

  /** Whether an emitter's central pixel is missing, which mostly means saturated. */
  boolean lacksTop(Emitter emitter) {
    return Float.isNaN(emitter.under(image));
  }
}
