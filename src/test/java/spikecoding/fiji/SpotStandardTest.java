package spikecoding.fiji;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ij.ImagePlus;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spikecoding.grid.Shape;
import spikecoding.testing.Hyperstacks;
import spikecoding.testing.Pictures;
import spikecoding.testing.Run;

/** A standard that is saved from one image judges others alike. */
class SpotStandardTest {
  static final int DEBRIS = 2;

  @TempDir private File folder;
  private File standard;
  private Run treated;

  /** Spots in the first cells of a grid, and faint debris in the last, on a textured background. */
  static ImagePlus well(int spots, long seed) {
    Random random = new Random(seed);
    return Pictures.image(
        Pictures.volume(
            new Shape(144, 144),
            (x, y, z) -> {
              int cell = y / 24 * 6 + x / 24;
              double height = cell < spots ? 1000 : cell >= 36 - DEBRIS ? 80 : 0;
              return 100
                  + 6 * Math.sin(x / 2.0) * Math.sin(y / 2.3)
                  + random.nextGaussian()
                  + height * Pictures.blob(x % 24 - 11.7, y % 24 - 12.2, 0, 1.6);
            }));
  }

  @BeforeEach
  void saveStandard() {
    standard = new File(folder, "standard.csv");
    treated = Run.of(new FindOverlappingSpots(), well(30, 2), "save_standard=" + standard);
  }

  private Run judge(ImagePlus image, String option) {
    return Run.of(new FindOverlappingSpots(), image, "standard=" + standard, option);
  }

  @Test
  void itRepeatsTheRunThatSavedIt() {
    assertEquals(30, treated.table.size());
    Run again = judge(well(30, 2), "min_quality=auto");
    assertEquals(treated.summary, again.summary);
    assertArrayEquals(treated.table.getColumn("x"), again.table.getColumn("x"));
  }

  @Test
  void aControlsDebrisFallsUnderItsCutUnlessThatIsLowered() {
    String summary = judge(well(0, 1), "min_quality=auto").summary;
    assertTrue(summary.contains("no spots; sigma 1.6") && summary.contains("2 under it"), summary);
    assertEquals(DEBRIS, judge(well(0, 1), "min_quality=30").table.size());
  }

  @Test
  void itMayHaveBeenThroughASpreadsheet() throws IOException {
    List<String> lines = Files.readAllLines(standard.toPath());
    Files.write(
        standard.toPath(),
        Arrays.asList(
            "Plate 7",
            lines.get(0).replace(',', ';').toUpperCase(Locale.ROOT),
            "",
            lines.get(1).replace(',', ';').replace('.', ',')));
    assertEquals(treated.summary, judge(well(30, 2), "min_quality=auto").summary);
  }

  @Test
  void whatItCannotJudgeIsRefusedWithTheCause() throws IOException {
    assertRefused("gives the spots' size", well(1, 1), "sigma=2");
    assertRefused("no standard for channel 2", Hyperstacks.blobs(), "channels=2");
    assertRefused("measured in planes", Hyperstacks.blobs(), "in_3d=true");
    Files.write(standard.toPath(), Arrays.asList("x,y", "1,2"));
    assertRefused("not a spot standard", well(1, 1), "min_quality=auto");
  }

  private void assertRefused(String cause, ImagePlus image, String option) {
    String message =
        assertThrows(IllegalArgumentException.class, () -> judge(image, option)).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
