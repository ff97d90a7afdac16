package spikecoding.spots;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static spikecoding.testing.Field.hits;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spikecoding.grid.Shape;
import spikecoding.testing.Field;

/** Size, shape and cut come from the image, and the count is right with nothing given. */
class AutomaticTest {
  private static Field withSpots(Field field, double[][] places, double sigma, double amplitude) {
    for (double[] at : places) {
      field.spot(at[0], at[1], sigma, amplitude);
    }
    return field;
  }

  private static void assertFinds(double[][] places, List<Spot> spots) {
    assertEquals(places.length, hits(spots, places));
    assertEquals(places.length, spots.size());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.5, 0.6, 1, 2, 3, 5})
  void measuresAnySize(double sigma) {
    int pitch = (int) (12 + 10 * sigma);
    Field field = new Field(4 * pitch, 4 * pitch, 100);
    double[][] places = field.grid(pitch, 1);
    Spots found = withSpots(field, places, sigma, 3000).shotNoise().search();
    assertFinds(places, found.list());
    assertEquals(1, found.standard().sigmaX() / sigma, 0.05);
    assertEquals(1, found.standard().sigmaY() / sigma, 0.05);
  }

  @Test
  void measuresWingsAndElongation() {
    Field field = new Field(150, 150, 100);
    double[][] places = field.grid(30, 2);
    for (double[] at : places) {
      field.winged(at[0], at[1], 1.4, 1.4, 5000);
    }
    Spots found = field.shotNoise().search();
    assertFinds(places, found.list());
    assertEquals(1.4, found.standard().elongation(), 0.05);
    assertTrue(found.standard().wings() > 0.15);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 1.5})
  void oneBrightSpotThatIsNotGaussianIsOneSpot(double elongation) {
    Field field = new Field(64, 64, 100).winged(30.3, 33.6, 1.5, elongation, 30000).shotNoise();
    assertFinds(new double[][] {{30.3, 33.6}}, field.search().list());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.7, 1.3})
  void aTypedSizeThatIsOffGivesTheSameCount(double factor) {
    Field field = new Field(new Shape(80, 80, 20), 50);
    double[][] places = field.grid(20, 3);
    for (double[] at : places) {
      field.spot(new double[] {at[0], at[1], 5 + at[0] / 8}, new double[] {1.3, 1.3, 2}, 500);
    }
    field.shotNoise();
    assertFinds(places, field.find(SpotOptions.sigma(1.3 * factor).sigmaZ(2 / factor)));
    assertEquals(2, field.search().standard().sigmaZ(), 0.1);
  }

  @Test
  void anImageWithoutSpotsSaysSo() {
    Spots found = new Field(200, 200, 50).nucleus(90, 90, 30, 200).shotNoise().search();
    assertEquals(0, found.list().size());
    assertFalse(found.standard().isMeasured());
  }

  @Test
  void smallNucleiAreNoSpots() {
    Field field = new Field(160, 160, 20);
    Random random = new Random(4);
    for (double[] at : field.grid(32, 4)) {
      field.nucleus(at[0], at[1], 4.5 + 2 * random.nextDouble(), 200);
    }
    assertEquals(0, field.shotNoise().search().list().size());
  }

  @Test
  void fibresAreNoSpotsButSpotsOnThemAre() {
    Field field = new Field(200, 200, 100);
    double[][] places = field.grid(50, 5);
    for (int i = 0; i < places.length; i += 3) {
      field.fibre(places[i][0], places[i][1], 0.9 * i, 150);
    }
    Field bare = new Field(200, 200, 0).add((x, y, z) -> field.image.row(y)[x]);
    assertEquals(0, bare.shotNoise().search().list().size());
    assertFinds(places, withSpots(field, places, 1.3, 450).shotNoise().search().list());
  }

  @Test
  void aClearDimPopulationIsKeptBesideABrightOne() {
    Field field = new Field(200, 200, 100);
    double[][] places = field.grid(25, 6);
    for (int i = 0; i < places.length; i++) {
      field.spot(places[i][0], places[i][1], 1.3, i % 2 == 0 ? 2000 : 70);
    }
    assertFinds(places, field.shotNoise().search().list());
  }

  @ParameterizedTest
  @ValueSource(doubles = {3, 30, 100})
  void saturatedSpotsAreOneSpotEach(double overexposure) {
    Field field = new Field(120, 120, 100);
    double[][] places = field.grid(30, 7);
    for (int i = 0; i < places.length; i++) {
      field.spot(places[i][0], places[i][1], 1.5, i < 4 ? 4000 * overexposure : 2500);
    }
    assertFinds(places, field.shotNoise().map(value -> Math.min(4095, value)).search().list());
  }

  @Test
  void aBlindingObjectHidesNoFaintSpotElsewhere() {
    Field field = new Field(240, 160, 100).nucleus(205, 80, 15, 60000);
    double[][] places = new Field(160, 160, 0).grid(32, 11);
    assertFinds(places, withSpots(field, places, 1.3, 80).shotNoise().search().list());
  }

  @Test
  void spotsThatShowInOneSliceOnly() {
    Field field = new Field(new Shape(80, 80, 8), 100);
    double[][] places = field.grid(20, 12);
    for (int i = 0; i < places.length; i++) {
      double[] centre = {places[i][0], places[i][1], i % 8};
      field.spot(centre, new double[] {1.3, 1.3, 0.3}, 400);
    }
    assertFinds(places, field.shotNoise().search().list());
  }

  @Test
  void aBackgroundOfFewPhotons() {
    Field field = new Field(160, 160, 0.05);
    double[][] places = field.grid(32, 8);
    assertFinds(places, withSpots(field, places, 1.3, 15).shotNoise().search().list());
  }

  @Test
  void qualityRisesWithBrightnessAndCutsOnlyRemoveRows() {
    Field field = new Field(160, 160, 100);
    double[][] places = field.grid(32, 9);
    for (int i = 0; i < places.length; i++) {
      field.spot(places[i][0], places[i][1], 1.3, 100 * Math.pow(1.2, i));
    }
    List<Spot> all = field.shotNoise().find(SpotOptions.auto().minQuality(0));
    assertFinds(places, all);
    for (int i = 2; i < all.size(); i++) {
      assertTrue(all.get(i).quality() < all.get(i - 2).quality());
    }
    assertEquals(
        all.stream()
            .filter(spot -> spot.quality() >= 900)
            .map(Spot::x)
            .collect(Collectors.toList()),
        field.find(SpotOptions.auto().minQuality(900)).stream()
            .map(Spot::x)
            .collect(Collectors.toList()));
  }

  @Test
  void aHigherThresholdDoesNotEmptyACrowdedImage() {
    Field field = new Field(80, 80, 30).crowd(40, 40, 38, 180, 400).shotNoise();
    int usual = field.search().list().size();
    assertTrue(usual >= 144 && usual <= 180, usual + " spots");
    assertEquals(usual, field.find(SpotOptions.auto().threshold(8)).size(), 2);
  }

  @Test
  void whatCannotBeResolvedIsCountedByItsLight() {
    Field field = new Field(260, 120, 100);
    double[][] lone = new Field(120, 120, 0).grid(20, 10);
    withSpots(field, lone, 1.3, 150).crowd(210, 60, 20, 300, 150).crowd(150, 30, 3, 25, 150);
    List<Spot> rows = field.shotNoise().search().list();
    assertEquals(lone.length, hits(rows, lone));
    assertEquals(lone.length + 2, rows.size());
    assertEquals(300, Field.nearest(rows, 210, 60).count(), 45);
    assertEquals(25, Field.nearest(rows, 150, 30).count(), 5);
  }
}
