package spikecoding.benchmark;

import java.util.List;
import java.util.Locale;
import spikecoding.spots.Spot;
import spikecoding.testing.Field;

/** Counts false spots in pure noise, and sets position errors against the Cramér-Rao bound. */
final class SpotSimulations {
  private static final double SIGMA = 1.3;

  /** Photons a pixel; 0 stands for Gaussian noise of deviation 1. */
  private static final double[] BACKGROUNDS = {0, 0.02, 0.1, 0.5, 2, 10, 50};

  /** A background, and an amplitude. */
  private static final double[][] SPOTS = {
    {0, 5}, {0, 30}, {20, 40}, {20, 400}, {2, 30}, {2, 300}, {1, 2000}
  };

  private SpotSimulations() {}

  static void print() {
    System.out.printf(
        "%n| Photons a pixel | False spots in 2 megapixels: auto | sigma 0.8 | sigma 2 |%n|---|--:|--:|--:|%n");
    for (double background : BACKGROUNDS) {
      Field field = noisy(new Field(2000, 1000, background), background);
      System.out.printf(
          Locale.ROOT,
          "| %s | %d | %d | %d |%n",
          background,
          field.search().list().size(),
          field.find(0.8).size(),
          field.find(2).size());
    }
    System.out.printf(
        "%n| Background | Amplitude | Found of 1,024 | Error over the bound |%n|---|---|--:|--:|%n");
    for (double[] levels : SPOTS) {
      printError(levels[0], levels[1]);
    }
  }

  private static void printError(double background, double amplitude) {
    Field field = new Field(768, 768, background);
    double[][] places = field.grid(24, 1);
    for (double[] at : places) {
      field.spot(at[0], at[1], SIGMA, amplitude);
    }
    List<Spot> spots = noisy(field, background).search().list();
    double squares = 0;
    for (double[] at : places) {
      squares += Math.pow(Field.miss(spots, at[0], at[1]), 2);
    }
    double information = 0;
    for (int y = -8; y <= 8; y++) {
      for (int x = -8; x <= 8; x++) {
        double light = amplitude * Math.exp(-(x * x + y * y) / (2 * SIGMA * SIGMA));
        information +=
            Math.pow(light * x / (SIGMA * SIGMA), 2) / (background > 0 ? background + light : 1);
      }
    }
    double ratio = Math.sqrt(squares / (2 * places.length) * information);
    System.out.printf(
        Locale.ROOT, "| %.0f | %.0f | %d | %.2f |%n", background, amplitude, spots.size(), ratio);
  }

  private static Field noisy(Field field, double background) {
    return background > 0 ? field.shotNoise() : field.gaussianNoise(1);
  }
}
