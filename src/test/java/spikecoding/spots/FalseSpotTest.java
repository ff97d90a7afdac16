package spikecoding.spots;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static spikecoding.testing.Field.miss;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spikecoding.grid.Volume;
import spikecoding.testing.Field;

/** Noise, edges and defects are not spots. */
class FalseSpotTest {
  @Test
  void gaussianNoise() {
    assertEquals(0, new Field(400, 400, 0).gaussianNoise(3).find(1.1).size());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.05, 0.5, 5})
  void shotNoise(double photons) {
    assertEquals(0, new Field(300, 300, photons).shotNoise().find(1.1).size());
  }

  @Test
  void noiseThatGrowsAcrossTheImage() {
    Field field = new Field(200, 120, 2).add((x, y, z) -> x * x / 50.0).spot(8, 60, 1.3, 25);
    List<Spot> spots = field.shotNoise().find(1.3);
    assertEquals(1, spots.size());
    assertEquals(0, miss(spots, 8, 60), 0.6);
  }

  @Test
  void noiseThatIsClippedAndQuantised() {
    Field field =
        new Field(250, 250, 0).gaussianNoise(0.6).map(value -> Math.max(0, Math.rint(value)));
    assertEquals(0, field.find(1.3).size());
  }

  @Test
  void noiseThatHasBeenSmoothed() {
    Volume white = new Field(122, 122, 0).gaussianNoise(1).image;
    Field field = new Field(120, 120, 0).spot(60, 50, 1.5, 30);
    field.add(
        (x, y, z) ->
            white.row(y)[x] + white.row(y)[x + 1] + white.row(y + 1)[x] + white.row(y + 1)[x + 1]);
    assertEquals(1, field.find(1.5).size());
  }

  @ParameterizedTest
  @ValueSource(doubles = {6, 10, 25})
  void aNucleus(double radius) {
    assertEquals(
        0, new Field(90, 90, 20).nucleus(44, 46, radius, 300).shotNoise().find(1.5).size());
  }

  @Test
  void aSpotInANucleusStillCounts() {
    Field field = new Field(90, 90, 20).nucleus(44, 46, 25, 300).spot(50, 40, 1.5, 200);
    List<Spot> spots = field.shotNoise().find(1.5);
    assertEquals(1, spots.size());
    assertEquals(0, miss(spots, 50, 40), 0.3);
  }

  @Test
  void hotPixelsAloneInPairsAndOnASpot() {
    Field field = new Field(64, 64, 100).spot(40, 40, 1.2, 200).shotNoise();
    int[][] hot = {
      {0, 0, 5000}, {10, 20, 60000}, {50, 9, 250}, {20, 50, 900}, {21, 50, 900}, {41, 40, 9000}
    };
    for (int[] pixel : hot) {
      field.image.row(pixel[1])[pixel[0]] = pixel[2];
    }
    List<Spot> spots = field.find(1.2);
    assertEquals(1, spots.size());
    assertEquals(0, miss(spots, 40, 40), 0.3);
  }
}
