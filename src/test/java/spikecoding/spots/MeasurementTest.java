package spikecoding.spots;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static spikecoding.testing.Field.miss;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;
import spikecoding.testing.Field;

/** Planted spots come back with the right place, size and brightness. */
class MeasurementTest {
  @Test
  void measuresASpotOnASlope() {
    Field field = new Field(40, 30, 100).add((x, y, z) -> 2 * x).spot(20.3, 11.6, 1.5, 200);
    List<Spot> spots = field.gaussianNoise(1).find(1.5);
    assertEquals(1, spots.size());
    Spot spot = spots.get(0);
    assertEquals(0, miss(spots, 20.3, 11.6), 0.03);
    assertEquals(0, spot.z());
    assertEquals(1.5, spot.sigma(), 0.01);
    assertEquals(200, spot.amplitude(), 3);
    assertEquals(200 * 2 * Math.PI * 1.5 * 1.5, spot.brightness(), 40);
    assertEquals(140, spot.background(), 1);
  }

  @Test
  void snrIsTheMatchedFiltersLessWhatTheBackgroundTakes() {
    Spot spot = new Field(200, 200, 0).spot(90, 80, 1.5, 20).gaussianNoise(2).find(1.5).get(0);
    assertEquals(0.85, spot.snr() / (20 * 1.5 * Math.sqrt(Math.PI) / 2), 0.15);
  }

  @Test
  void separatesTwoSpotsThatMakeOneMaximum() {
    Field field = new Field(48, 48, 20).spot(23, 23, 1.5, 900).spot(24.6, 24.4, 1.5, 700);
    List<Spot> spots = field.shotNoise().find(1.5);
    assertEquals(2, spots.size());
    assertEquals(0, miss(spots, 23, 23), 0.2);
    assertEquals(0, miss(spots, 24.6, 24.4), 0.2);
  }

  @Test
  void resolvesMostOfACrowd() {
    Random random = new Random(2);
    Field field = new Field(56, 56, 30);
    double[][] truth = new double[120][];
    for (int i = 0; i < truth.length; i++) {
      truth[i] = new double[] {55 * random.nextDouble(), 55 * random.nextDouble()};
      field.spot(truth[i][0], truth[i][1], 1.1, 400);
    }
    List<Spot> spots = field.shotNoise().find(1.1);
    assertTrue(spots.size() >= 102 && spots.size() <= 120, spots.size() + " spots");
    for (Spot spot : spots) {
      assertTrue(spot.snr() >= SpotOptions.DEFAULT_THRESHOLD);
    }
    long hits = Arrays.stream(truth).filter(at -> miss(spots, at[0], at[1]) < 1).count();
    assertTrue(hits >= 110, hits + " hits");
  }

  @Test
  void positionErrorIsNearTheCramerRaoBound() {
    Random random = new Random(3);
    Field field = new Field(192, 192, 10);
    double[][] truth = new double[144][];
    for (int i = 0; i < truth.length; i++) {
      truth[i] =
          new double[] {
            i % 12 * 16 + 7 + random.nextDouble(), i / 12 * 16 + 7 + random.nextDouble()
          };
      field.spot(truth[i][0], truth[i][1], 1.3, 100);
    }
    List<Spot> spots = field.shotNoise().find(1.3);
    assertEquals(truth.length, spots.size());
    double squares = 0;
    for (double[] at : truth) {
      squares += Math.pow(miss(spots, at[0], at[1]), 2);
    }
    double information = 0;
    for (int y = -8; y <= 8; y++) {
      for (int x = -8; x <= 8; x++) {
        double light = 100 * Math.exp(-(x * x + y * y) / (2 * 1.3 * 1.3));
        information += Math.pow(light * x / (1.3 * 1.3), 2) / (10 + light);
      }
    }
    double ratio = Math.sqrt(squares / (2 * truth.length) * information);
    assertTrue(ratio < 1.3, "ratio " + ratio);
  }

  @Test
  void fitsEachSizeOfARange() {
    Field field =
        new Field(120, 50, 50).spot(20, 25, 1.2, 300).spot(55, 25, 2, 300).spot(95, 25, 3.4, 300);
    List<Spot> spots = field.shotNoise().find(SpotOptions.sigma(1).maxSigma(4));
    assertArrayEquals(
        new double[] {3.4, 2, 1.2}, spots.stream().mapToDouble(Spot::sigma).toArray(), 0.1);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.1, 1.7, 2.3})
  void aBrightSpotOfAnotherSizeStaysOneSpot(double sigma) {
    List<Spot> spots = new Field(64, 64, 30).spot(30.2, 31.4, sigma, 3000).shotNoise().find(1.5);
    assertEquals(1, spots.size());
    assertEquals(sigma, spots.get(0).sigma(), 0.05);
  }

  @Test
  void separatesSpotsAlongZInOblongVoxels() {
    double[] sigmas = {1.6, 1.6 / 1.5, 2};
    Field field = new Field(new Shape(32, 28, 24), 20);
    field
        .spot(new double[] {15.2, 13.7, 9.5}, sigmas, 500)
        .spot(new double[] {15.2, 13.7, 13}, sigmas, 350);
    List<Spot> spots = field.shotNoise().find(SpotOptions.sigma(1.6).aspect(1.5).sigmaZ(2));
    assertArrayEquals(new double[] {9.5, 13}, spots.stream().mapToDouble(Spot::z).toArray(), 0.15);
    assertEquals(0, miss(spots, 15.2, 13.7), 0.1);
    double light = 500 * Math.pow(2 * Math.PI, 1.5) * sigmas[0] * sigmas[1] * sigmas[2];
    assertEquals(1, spots.get(0).brightness() / light, 0.05);
  }

  @Test
  void theResidualIsTheImageWithoutItsSpots() {
    Volume image = new Field(40, 40, 70).spot(12.5, 20, 1.2, 400).gaussianNoise(1).image;
    float[] before = image.toArray();
    Spots found = SpotFinder.find(image, SpotOptions.sigma(1.2), Job.QUIET);
    assertArrayEquals(
        new Field(40, 40, 70).gaussianNoise(1).image.toArray(), found.residual(image).toArray(), 4);
    assertArrayEquals(before, image.toArray());
    assertThrows(IllegalArgumentException.class, () -> found.residual(new Field(4, 4, 0).image));
  }
}
