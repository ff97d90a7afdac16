package spikecoding.fiji;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static spikecoding.testing.Hyperstacks.blobX;
import static spikecoding.testing.Hyperstacks.blobY;

import ij.IJ;
import ij.ImagePlus;
import ij.gui.OvalRoi;
import ij.gui.Roi;
import ij.io.RoiEncoder;
import ij.measure.ResultsTable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;
import spikecoding.imagej.ImageFiles;
import spikecoding.testing.Hyperstacks;
import spikecoding.testing.Pictures;
import spikecoding.testing.Run;

class FindOverlappingSpotsTest {
  private final ImagePlus image = Hyperstacks.blobs();

  @TempDir private File folder;

  FindOverlappingSpotsTest() {
    image.getCalibration().pixelHeight = image.getCalibration().pixelWidth;
  }

  @Test
  void eachPlanesSpotIsInItsPlaceAndLeavesTheResidual() {
    Run run = Run.of(new FindOverlappingSpots(), image, "sigma=1.2", "show_residual=true");
    ResultsTable table = run.table;
    assertEquals(30, table.size());
    for (int row = 0; row < table.size(); row++) {
      int[] at = image.convertIndexToPosition(row + 1);
      assertArrayEquals(
          at,
          new int[] {
            (int) table.getValue("channel", row),
            (int) table.getValue("slice", row),
            (int) table.getValue("frame", row)
          });
      assertEquals(blobX(at[0], at[1]), table.getValue("x", row), 0.05);
      assertEquals((blobX(at[0], at[1]) - 10) * 0.25, table.getValue("x_cal", row), 0.02);
      assertEquals(
          blobY(at[2]) + 0.5, image.getOverlay().get(row).getFloatBounds().getCenterY(), 0.05);
      assertEquals(at[2], image.getOverlay().get(row).getTPosition());
      assertEquals(
          1000,
          run.image("residual")
              .getStack()
              .getProcessor(row + 1)
              .getf(blobX(at[0], at[1]), blobY(at[2])),
          40);
    }
  }

  @Test
  void countsFollowTheAreasAndNotAStraySelection() throws IOException {
    Roi left = new Roi(0, 0, 20, 40);
    left.setName("=1+1");
    Roi secondFrame = new OvalRoi(5, 5, 38, 16);
    secondFrame.setName("a,b \"c\"");
    secondFrame.setPosition(1, 0, 2);
    File rois = saveRois(new File(folder, "cells.zip"), left, secondFrame);
    image.setRoi(new Roi(0, 0, 3, 3));
    File counts = new File(folder, "counts.csv");
    Run run =
        Run.of(
            new FindOverlappingSpots(),
            image,
            "sigma=1.2",
            "channels=2",
            "slices=1-2",
            "frames=1-2",
            "rois=" + rois,
            "save_counts=" + counts);
    assertArrayEquals(new double[] {1, 0, 1, 2}, run.table.getColumn("roi"));
    assertArrayEquals(
        new String[] {
          "roi,name,channel,slice,frame,spots",
          "1,'=1+1,2,1,1,1",
          "1,'=1+1,2,2,1,0",
          "1,'=1+1,2,1,2,1",
          "2,\"a,b \"\"c\"\"\",2,1,2,1",
          "1,'=1+1,2,2,2,0",
          "2,\"a,b \"\"c\"\"\",2,2,2,1"
        },
        Files.readAllLines(counts.toPath()).stream()
            .map(line -> line.replaceFirst("(,[^,]*){2}$", ""))
            .toArray());
  }

  @Test
  void trackMateGetsCalibratedPositionsAndFramesFromZero() throws IOException {
    String save = "save_trackmate=" + new File(folder, "t.csv");
    assertThrows(
        IllegalArgumentException.class, () -> Run.of(new FindOverlappingSpots(), image, save));
    Run.of(new FindOverlappingSpots(), image, "sigma=1.2", "channels=1", "slices=2", save);
    List<String> lines = Files.readAllLines(new File(folder, "t.csv").toPath());
    assertEquals("frame,x,y,z,quality,radius", lines.get(0));
    assertEquals("4", lines.get(5).split(",")[0]);
    assertEquals(blobY(5) * 0.25, Double.parseDouble(lines.get(5).split(",")[2]), 0.02);
  }

  @Test
  void thePreviewAgreesWithTheFullRunAndLeavesNoTrace() {
    image.setPosition(2, 3, 4);
    FindOverlappingSpots previewed = new FindOverlappingSpots();
    String line = previewed.preview(image, Job.QUIET);
    assertTrue(line.startsWith("In c2 z3 t4: 1 spot; sigma 1.2"), line);
    Roi mark = image.getOverlay().get(0);
    previewed.endPreview();
    assertNull(image.getOverlay());
    Run.of(new FindOverlappingSpots(), image);
    assertEquals(
        mark.getFloatBounds(),
        image.getOverlay().get(image.getStackIndex(2, 3, 4) - 1).getFloatBounds());
  }

  @Test
  void aSelectionLimitsTheSearchAndMissingPixelsAreNamed() {
    image.setRoi(new OvalRoi(-10, -10, 38, 30));
    assertEquals(
        1,
        Run.of(new FindOverlappingSpots(), image, "channels=1", "slices=1,3", "frames=1,5")
            .table
            .size());
    ImagePlus empty = Pictures.image(Pictures.volume(new Shape(9, 9), (x, y, z) -> Double.NaN));
    assertTrue(
        assertThrows(
                IllegalArgumentException.class, () -> Run.of(new FindOverlappingSpots(), empty))
            .getMessage()
            .contains("missing"));
  }

  @Test
  void virtualStacksAndThreadsGiveTheSameBytes() throws IOException {
    File tiff = new File(folder, "cells.tif");
    ImageFiles.saveTiff(image, tiff);
    File first = new File(folder, "a.csv");
    File second = new File(folder, "b.csv");
    Run.of(new FindOverlappingSpots(), image, "threads=1", "in_3d=true", "save_table=" + first);
    Run.of(
        new FindOverlappingSpots(),
        IJ.openVirtual(tiff.getPath()),
        "threads=8",
        "in_3d=true",
        "save_table=" + second);
    assertTrue(Files.readAllLines(first.toPath()).size() > 10);
    assertArrayEquals(Files.readAllBytes(first.toPath()), Files.readAllBytes(second.toPath()));
  }

  static File saveRois(File file, Roi... rois) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file.toPath()))) {
      for (int i = 0; i < rois.length; i++) {
        zip.putNextEntry(new ZipEntry(i + ".roi"));
        zip.write(RoiEncoder.saveAsByteArray(rois[i]));
      }
    }
    return file;
  }
}
