package spikecoding.testing;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.distribution.PoissonDistribution;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;
import spikecoding.spots.Spot;
import spikecoding.spots.SpotFinder;
import spikecoding.spots.SpotOptions;
import spikecoding.spots.Spots;

/** A synthetic field of view, drawn without any of the code under test. */
public final class Field {
  public final Volume image;

  public Field(int width, int height, double background) {
    this(new Shape(width, height), background);
  }

  public Field(Shape shape, double background) {
    image = new Volume(shape);
    image.add(background);
  }

  public Field spot(double x, double y, double sigma, double amplitude) {
    return spot(new double[] {x, y, 0}, new double[] {sigma, sigma, 1}, amplitude);
  }

  public Field spot(double[] centre, double[] sigmas, double amplitude) {
    return addNear(
        centre[1],
        8 * sigmas[1],
        (x, y, z) -> {
          double u = (x - centre[0]) / sigmas[0];
          double v = (y - centre[1]) / sigmas[1];
          double w = (z - centre[2]) / sigmas[2];
          double squared = u * u + v * v + w * w;
          return squared < 60 ? amplitude * Math.exp(-squared / 2) : 0;
        });
  }

  /** A spot with the wide wings of a Moffat profile, turned, and longer than wide by a factor. */
  public Field winged(
      double centreX, double centreY, double sigma, double elongation, double amplitude) {
    return add(
        (x, y, z) -> {
          double u = (0.8 * (x - centreX) + 0.6 * (y - centreY)) / sigma;
          double v = (0.8 * (y - centreY) - 0.6 * (x - centreX)) / sigma;
          double base = 1 + (u * u / elongation + v * v * elongation) / 4.35;
          return amplitude / (base * base * Math.sqrt(base));
        });
  }

  /** Places on a jittered grid, at least half a pitch apart. */
  public double[][] grid(int pitch, long seed) {
    Random random = new Random(seed);
    int across = image.shape().width() / pitch;
    double[][] places = new double[across * (image.shape().height() / pitch)][];
    for (int i = 0; i < places.length; i++) {
      places[i] =
          new double[] {
            pitch * (i % across + 0.25 + random.nextDouble() / 2),
            pitch * (i / across + 0.25 + random.nextDouble() / 2)
          };
    }
    return places;
  }

  /** A straight line of Gaussian section, through a point and at an angle in radians. */
  public Field fibre(double throughX, double throughY, double angle, double height) {
    return add(
        (x, y, z) -> {
          double across = (x - throughX) * Math.sin(angle) - (y - throughY) * Math.cos(angle);
          return height * Math.exp(-across * across / 4);
        });
  }

  /** So many spots at random places in a disc. */
  public Field crowd(double centreX, double centreY, double radius, int count, double amplitude) {
    Random random = new Random(count);
    for (int i = 0; i < count; i++) {
      double angle = 2 * Math.PI * random.nextDouble();
      double distance = radius * Math.sqrt(random.nextDouble());
      spot(
          centreX + distance * Math.cos(angle),
          centreY + distance * Math.sin(angle),
          1.3,
          amplitude);
    }
    return this;
  }

  /** A disc with a soft edge. */
  public Field nucleus(double centreX, double centreY, double radius, double height) {
    return add(
        (x, y, z) ->
            height / (1 + Math.exp(1.5 * (Math.hypot(x - centreX, y - centreY) - radius))));
  }

  public Field add(Pattern pattern) {
    return addNear(0, Double.POSITIVE_INFINITY, pattern);
  }

  /** Adds only to the rows within a distance of some y. */
  private Field addNear(double y, double distance, Pattern pattern) {
    int height = image.shape().height();
    for (int r = 0; r < image.shape().rows(); r++) {
      float[] row = image.row(r);
      for (int x = 0; Math.abs(r % height - y) < distance && x < row.length; x++) {
        row[x] += (float) pattern.at(x, r % height, r / height);
      }
    }
    return this;
  }

  public Field map(DoubleUnaryOperator function) {
    for (int r = 0; r < image.shape().rows(); r++) {
      float[] row = image.row(r);
      for (int x = 0; x < row.length; x++) {
        row[x] = (float) function.applyAsDouble(row[x]);
      }
    }
    return this;
  }

  public Field gaussianNoise(double sigma) {
    Random random = new Random(1);
    return map(value -> value + sigma * random.nextGaussian());
  }

  public Field shotNoise() {
    RandomGenerator random = new Well19937c(1);
    return map(mean -> new PoissonDistribution(random, mean, 1e-12, 1000).sample());
  }

  /** With nothing given. */
  public Spots search() {
    return SpotFinder.find(image, SpotOptions.auto(), Job.QUIET);
  }

  public List<Spot> find(double sigma) {
    return find(SpotOptions.sigma(sigma));
  }

  public List<Spot> find(SpotOptions options) {
    return SpotFinder.find(image, options, Job.QUIET).list();
  }

  public static Spot nearest(List<Spot> spots, double x, double y) {
    return spots.stream().min(Comparator.comparingDouble(spot -> distance(spot, x, y))).get();
  }

  /** How many of some places have a spot within a pixel. */
  public static long hits(List<Spot> spots, double[][] places) {
    return Arrays.stream(places)
        .filter(at -> !spots.isEmpty() && miss(spots, at[0], at[1]) < 1)
        .count();
  }

  /** The distance from a point to the nearest spot. */
  public static double miss(List<Spot> spots, double x, double y) {
    return distance(nearest(spots, x, y), x, y);
  }

  private static double distance(Spot spot, double x, double y) {
    return Math.hypot(spot.x() - x, spot.y() - y);
  }

  /** A value for each pixel. */
  public interface Pattern {
    double at(int x, int y, int z);
  }
}
