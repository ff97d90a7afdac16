package spikecoding.fiji;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ij.measure.ResultsTable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spikecoding.testing.Run;

/** Generated files of the kinds that spot finders get wrong, with no size or threshold given. */
class SpotInputsTest {
  private static Run run(String name, String option) {
    return Run.of(
        new FindOverlappingSpots(),
        null,
        "image=src/test/resources/spots/" + name + ".tif",
        option);
  }

  @ParameterizedTest
  @CsvSource({
    "before-subtracting, false, 16",
    "background-subtracted, false, 16",
    "dark-background, false, 16",
    "long-psf, true, 3",
    "stack-300dpi, true, 3",
    "z-unit, true, 3"
  })
  void countsAreRight(String name, boolean in3d, int spots) {
    Run run = run(name, "in_3d=" + in3d);
    assertEquals(spots, run.table.size());
    assertTrue(run.summary.startsWith(name + ".tif: " + spots + " spots; sigma "), run.summary);
  }

  @Test
  void aSpotWithoutNoise() {
    ResultsTable table = run("noise-free", "sigma=auto").table;
    assertEquals(1, table.size());
    assertEquals(20, table.getValue("x", 0), 0.01);
    assertEquals(20, table.getValue("y", 0), 0.01);
  }

  @ParameterizedTest
  @CsvSource({"sigma=auto", "sigma=1.3"})
  void aCrowdIsReportedWithItsLight(String size) {
    Run run = run("crowd300", size);
    assertEquals(1, run.table.size());
    assertEquals(300, run.table.getValue("count", 0), 45);
    assertEquals(1, run.table.getValue("brightness", 0) / (300 * 120 * 2 * Math.PI * 1.69), 0.1);
    assertTrue(run.summary.contains("no spots and 1 crowd of about "), run.summary);
  }

  @Test
  void pagesAreFramesForTrackMate(@TempDir File folder) throws IOException {
    File file = new File(folder, "t.csv");
    run("film-as-pages", "save_trackmate=" + file);
    assertEquals(
        "frame 0 1 2 3 4",
        Files.readAllLines(file.toPath()).stream()
            .map(line -> line.split(",")[0])
            .distinct()
            .collect(Collectors.joining(" ")));
  }
}
