package spikecoding.spots;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;
import spikecoding.testing.Field;

/** Awkward images, options and jobs. */
class SpotFinderTest {
  private static Field threeSpots() {
    Field field = new Field(150, 140, 40).spot(20.2, 30, 1.3, 150);
    return field.spot(100, 127.5, 1.3, 400).spot(102.5, 128, 1.3, 300).shotNoise();
  }

  private static double[] positions(List<Spot> spots) {
    return spots.stream().flatMapToDouble(spot -> DoubleStream.of(spot.x(), spot.y())).toArray();
  }

  @ParameterizedTest
  @CsvSource({"1048576, 0", "0.00000095367431640625, 0", "1, 10000", "1, -10000"})
  void scaleAndOffsetMoveNothing(double scale, double offset) {
    List<Spot> plain = threeSpots().find(1.3);
    List<Spot> changed = threeSpots().map(value -> value * scale + offset).find(1.3);
    assertEquals(3, plain.size());
    assertArrayEquals(positions(plain), positions(changed), 1e-6);
    assertEquals(plain.get(0).brightness(), changed.get(0).brightness() / scale, 1e-3);
    assertEquals(plain.get(0).background(), (changed.get(0).background() - offset) / scale, 1e-3);
  }

  @ParameterizedTest
  @CsvSource({"1,1,1", "1,2,1", "2,2,2", "1,50,1", "50,1,1", "1,1,30", "3,3,1", "31,17,3"})
  void emptyImagesOfAnyShapeHaveNoSpots(int width, int height, int depth) {
    Shape shape = new Shape(width, height, depth);
    assertEquals(0, new Field(shape, 7.3).find(1.5).size());
    assertEquals(0, new Field(shape, Double.NaN).find(1.5).size());
    assertEquals(0, new Field(shape, 7).gaussianNoise(1).find(1.5).size());
  }

  @Test
  void findsASpotOnALine() {
    List<Spot> inRow = new Field(200, 1, 5).spot(70.4, 0, 1.5, 60).gaussianNoise(1).find(1.5);
    assertArrayEquals(new double[] {70.4, 0}, positions(inRow), 0.1);
    List<Spot> inColumn = new Field(1, 200, 5).spot(0, 70.4, 1.5, 60).gaussianNoise(1).find(1.5);
    assertArrayEquals(new double[] {0, 70.4}, positions(inColumn), 0.1);
  }

  @Test
  void findsSpotsOnTheBorderAndInACorner() {
    Field field = new Field(50, 50, 20).spot(-0.2, 25, 1.3, 900).spot(49, 49, 1.3, 500);
    assertArrayEquals(new double[] {-0.2, 25, 49, 49}, positions(field.shotNoise().find(1.3)), 0.3);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 100})
  void needsNoNoise(double background) {
    Field field = new Field(64, 64, background).spot(20.5, 20.5, 1.5, 200).spot(41.3, 44, 1.5, 90);
    double[] truth = {20.5, 20.5, 41.3, 44};
    assertArrayEquals(truth, positions(field.find(1.5)), 0.01);
    assertArrayEquals(truth, positions(field.map(Math::rint).find(1.5)), 0.02);
  }

  @Test
  void aSaturatedSpotIsMeasuredByItsFlanks() {
    Field field = new Field(64, 64, 100).spot(30.3, 33, 1.5, 20000).shotNoise();
    List<Spot> spots = field.map(value -> Math.min(4095, value)).find(1.5);
    assertArrayEquals(new double[] {30.3, 33}, positions(spots), 0.05);
    assertEquals(20000, spots.get(0).amplitude(), 1000);
  }

  @Test
  void onlySpotsInsideAnAreaCount() {
    Field field = new Field(80, 80, 200).spot(40, 40, 1.3, 400).spot(63.5, 40, 1.3, 300);
    field.spot(40, 66.5, 1.3, 400).spot(5, 5, 1.3, 400).shotNoise();
    field.add((x, y, z) -> Math.hypot(x - 40, y - 40) < 25 ? 0 : Double.NaN);
    field.image.row(40)[40] = Float.NaN;
    field.image.row(30)[30] = Float.POSITIVE_INFINITY;
    Spots found = SpotFinder.find(field.image, SpotOptions.sigma(1.3), Job.QUIET);
    assertArrayEquals(new double[] {40, 40, 63.5, 40}, positions(found.list()), 0.3);
    assertTrue(Float.isNaN(found.residual(field.image).row(5)[5]));
  }

  @Test
  void aHigherThresholdKeepsOnlyTheClearSpots() {
    Field field = new Field(80, 80, 0).spot(20, 20, 1.3, 6).spot(60, 50, 1.3, 30).gaussianNoise(1);
    assertEquals(2, field.find(1.3).size());
    assertArrayEquals(
        new double[] {60, 50}, positions(field.find(SpotOptions.sigma(1.3).threshold(20))), 0.2);
  }

  @Test
  void threadsChangeNothing() {
    Volume image = threeSpots().image;
    SpotOptions options = SpotOptions.sigma(1.3);
    assertArrayEquals(
        positions(SpotFinder.find(image, options, Job.QUIET.withThreads(1)).list()),
        positions(SpotFinder.find(image, options, Job.QUIET.withThreads(8)).list()));
  }

  @Test
  void threadsChangeNothingInACrowdThatSpansBlocks() {
    Random random = new Random(4);
    Field field = new Field(24, 600, 30);
    for (int i = 0; i < 400; i++) {
      field.spot(23 * random.nextDouble(), 599 * random.nextDouble(), 0.9, 400);
    }
    Volume image = field.shotNoise().image;
    SpotOptions options = SpotOptions.sigma(0.9);
    List<Spot> alone = SpotFinder.find(image, options, Job.QUIET.withThreads(1)).list();
    assertEquals(400, alone.size(), 40);
    assertArrayEquals(
        positions(alone),
        positions(SpotFinder.find(image, options, Job.QUIET.withThreads(4)).list()));
  }

  @Test
  void spotsOnTheSeamsOfBlocksAreFoundOnce() {
    Field field = new Field(800, 400, 50);
    double[][] places = new double[60][];
    for (int i = 0; i < places.length; i++) {
      // Blocks meet at x = 265.5 and 532.5, and at y = 199.5.
      double across = 0.1 * (i % 11 - 5);
      places[i] =
          i < 30
              ? new double[] {(i < 15 ? 265.5 : 532.5) + across, 9 + i * 13}
              : new double[] {26 * (i - 29.8), 199.5 + across};
      field.spot(places[i][0], places[i][1], 1.3, 300);
    }
    List<Spot> spots = field.shotNoise().search().list();
    assertEquals(60, spots.size());
    assertEquals(60, Field.hits(spots, places));
  }

  @Test
  void rowsOfTheNoDataValueAreMissing() {
    Field field = threeSpots();
    for (int y = 0; y < 12; y++) {
      Arrays.fill(field.image.row(y), -Float.MAX_VALUE);
    }
    assertArrayEquals(positions(threeSpots().find(1.3)), positions(field.find(1.3)), 0.1);
  }

  @Test
  void progressRisesToOne() {
    List<Double> heard = new ArrayList<>();
    SpotFinder.find(
        threeSpots().image, SpotOptions.sigma(1.3), new Job(1, heard::add, () -> false));
    for (int i = 1; i < heard.size(); i++) {
      assertTrue(heard.get(i) >= heard.get(i - 1));
    }
    assertTrue(heard.size() > 3);
    assertEquals(1, heard.get(heard.size() - 1));
  }

  @Test
  void stopsWhenCancelledHalfway() {
    AtomicBoolean cancelled = new AtomicBoolean();
    Job job = new Job(1, fraction -> cancelled.set(fraction > 0.2), cancelled::get);
    assertThrows(
        CancellationException.class,
        () -> SpotFinder.find(threeSpots().image, SpotOptions.sigma(1.3), job));
  }

  @Test
  void refusesOptionsThatMakeNoSense() {
    SpotOptions options = SpotOptions.sigma(2);
    assertEquals(
        "The spot sigma must be from 0.5 to 50.0, not 0.0.",
        assertThrows(IllegalArgumentException.class, () -> SpotOptions.sigma(0)).getMessage());
    assertThrows(IllegalArgumentException.class, () -> SpotOptions.sigma(Double.NaN));
    assertThrows(IllegalArgumentException.class, () -> options.maxSigma(1));
    assertThrows(IllegalArgumentException.class, () -> options.sigmaZ(0));
    assertThrows(IllegalArgumentException.class, () -> options.aspect(-1));
    assertThrows(IllegalArgumentException.class, () -> options.threshold(Double.NaN));
  }
}
