package spikecoding.fiji;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ij.ImagePlus;
import ij.gui.Roi;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;
import spikecoding.imagej.ImageFiles;
import spikecoding.testing.Hyperstacks;
import spikecoding.testing.Pictures;
import spikecoding.testing.Run;

class BatchEncodeSpikesTest {
  @TempDir private File images;
  @TempDir private File output;

  @BeforeEach
  void fillFolder() throws IOException {
    save("=1+1.tif", 1);
    save("a, b.tif", 2);
    ImagePlus cells = Hyperstacks.blobs();
    cells.getCalibration().pixelHeight = cells.getCalibration().pixelWidth;
    ImageFiles.saveTiff(cells, new File(images, "cells.tif"));
    Files.write(new File(images, "notes.txt").toPath(), new byte[3]);
  }

  @Test
  void filesAreThoseOfEncodeAndNamesStayText() throws IOException {
    Run run = batch("write_tables=true", "write_events=true");
    assertArrayEquals(new double[] {10, 10, 300}, run.table.getColumn("spikes"));
    assertTrue(summary().get(1).startsWith("'=1+1.tif,done,31,20,1,10,"), summary().get(1));
    assertTrue(summary().get(2).startsWith("\"a, b.tif\",done,"), summary().get(2));
    File single = new File(output, "single.spk");
    Run.of(
        new EncodeSpikes(),
        null,
        "image=" + new File(images, "cells.tif"),
        "spikes=10",
        "save_code=" + single);
    assertArrayEquals(
        Files.readAllBytes(single.toPath()),
        Files.readAllBytes(new File(output, "cells.tif.spk").toPath()));
    assertEquals(301, Files.readAllLines(new File(output, "cells.tif.spikes.csv").toPath()).size());
  }

  @Test
  void onlyWhatHasChangedIsDoneAgain() throws IOException {
    assertTally("3 done, 0 already done", batch());
    assertTally("0 done, 3 already done", batch("threads=1"));
    Files.delete(new File(output, "cells.tif.spk").toPath());
    assertTrue(new File(images, "a, b.tif").setLastModified(1_000_000));
    assertTally("2 done, 1 already done", batch());
    assertTally("3 done, 0 already done", batch("method=WMP"));
  }

  @Test
  void shardsAddUpToTheWhole() throws IOException {
    assertTally("1 done, 0 already done", batch("shard=2/2"));
    assertTrue(summary().get(1).contains(",pending,"));
    assertTally("2 done, 0 already done", batch("shard=1/2"));
    assertTally("0 done, 3 already done", batch());
    assertThrows(IllegalArgumentException.class, () -> batch("shard=0/2"));
  }

  @Test
  void aBadFileIsNamedAndTheRestGoOn() throws IOException {
    Files.write(new File(images, "b.tif").toPath(), new byte[] {'I', 'I', 42, 0, 8, 0, 0, 0, 9});
    String message = assertThrows(IllegalArgumentException.class, this::batch).getMessage();
    assertTrue(message.startsWith("3 done, 0 already done, 1 failed: b.tif."), message);
    assertTrue(summary().get(3).matches("b.tif,failed,.*Cannot open b.tif.*"), summary().get(3));
    save("b.tif", 3);
    assertTally("1 done, 3 already done", batch());
  }

  @Test
  void spotsAreCountedInTheAreasBesideEachImage() throws IOException {
    for (String name : new String[] {"=1+1", "a, b", "cells"}) {
      FindOverlappingSpotsTest.saveRois(new File(images, name + ".zip"), new Roi(0, 0, 20, 40));
    }
    batch("write_codes=false", "write_spots=true", "write_counts=true", "channels=1");
    List<String> counts = Files.readAllLines(new File(output, "cells.tif.counts.csv").toPath());
    assertEquals(16, counts.size());
    assertTrue(
        counts.get(1).startsWith("1,0,1,1,1,1,") && counts.get(2).startsWith("1,0,1,2,1,0,"),
        counts.toString());
  }

  @Test
  void aControlIsJudgedByTheStandardOfTheWholeFolderInEveryShard(
      @TempDir File wells, @TempDir File apart) throws IOException {
    ImageFiles.saveTiff(SpotStandardTest.well(0, 1), new File(wells, "control.tif"));
    ImageFiles.saveTiff(SpotStandardTest.well(30, 2), new File(wells, "treated.tif"));
    Files.write(new File(wells, "broken.tif").toPath(), new byte[9]);
    String[] common = {"folder=" + wells, "write_codes=false", "write_spots=true"};
    Run second = batch(with(common, "shard=2/3"));
    batch(with(common, "shard=3/3", "output=" + apart));
    assertEquals(0, second.table.getValue("spots", 1));
    assertEquals(31, Files.readAllLines(new File(apart, "treated.tif.spots.csv").toPath()).size());
    assertEquals(
        Files.readAllLines(new File(output, "spot-standard.csv").toPath()),
        Files.readAllLines(new File(apart, "spot-standard.csv").toPath()));
    assertTally("0 done, 1 already done", batch(with(common, "shard=2/3")));
    Run alone = batch(with(common, "shard=2/3", "spot_pool=false"));
    assertEquals(SpotStandardTest.DEBRIS, alone.table.getValue("spots", 1));
  }

  private static String[] with(String[] options, String... more) {
    return Stream.concat(Stream.of(options), Stream.of(more)).toArray(String[]::new);
  }

  @Test
  void aCancelledBatchKeepsWhatItFinished() {
    File first = new File(output, ".spike-batch/=1+1.tif.txt");
    Run cancelling = new Run(null, new Job(1, fraction -> {}, first::exists));
    assertThrows(
        CancellationException.class, () -> cancelling.run(new BatchEncodeSpikes(), options()));
    assertTally("2 done, 1 already done", batch());
  }

  private Run batch(String... more) {
    return Run.of(new BatchEncodeSpikes(), null, options(more));
  }

  private String[] options(String... more) {
    return Stream.concat(
            Stream.of("folder=" + images, "output=" + output, "spikes=10"), Stream.of(more))
        .toArray(String[]::new);
  }

  private void save(String name, long seed) throws IOException {
    ImageFiles.saveTiff(
        Pictures.image(Pictures.scene(new Shape(31, 20), seed)), new File(images, name));
  }

  private List<String> summary() throws IOException {
    return Files.readAllLines(new File(output, "spike-summary.csv").toPath());
  }

  private static void assertTally(String expected, Run run) {
    assertTrue(run.summary.endsWith(": " + expected + ", 0 failed"), run.summary);
  }
}
