package spikecoding.fiji;

import ij.ImagePlus;
import ij.gui.Overlay;
import ij.measure.ResultsTable;
import java.io.File;
import java.io.IOException;
import org.scijava.ItemIO;
import org.scijava.command.Command;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;
import spikecoding.code.Position;
import spikecoding.command.Host;
import spikecoding.format.Csv;
import spikecoding.grid.Job;
import spikecoding.imagej.ImageFiles;
import spikecoding.imagej.Planes;
import spikecoding.imagej.Regions;
import spikecoding.imagej.ResultsTables;
import spikecoding.imagej.SpotSettings;
import spikecoding.imagej.Spotting;
import spikecoding.spots.SpotOptions;
import spikecoding.spots.StandardFile;

/** Finds and measures bright spots, and counts them in areas. */
@Plugin(
    type = Command.class,
    menuPath = CodingCommand.MENU + "Find Overlapping Spots...",
    description =
        "Finds and counts bright spots, even where they overlap, in 2-D or 3-D, with nothing to set.",
    headless = true,
    attrs = @Attr(name = "no-record"))
public final class FindOverlappingSpots extends PlaneCommand {

  @Parameter(required = false, autoFill = false, description = Help.IMAGE)
  private ImagePlus image;

  @Parameter(
      label = Help.SPOT_SIGMA_LABEL,
      required = false,
      min = "0.5",
      max = "50",
      description = Help.SPOT_SIGMA)
  private Double sigma;

  @Parameter(
      label = Help.SPOT_MAX_SIGMA_LABEL,
      min = "0",
      max = "50",
      description = Help.SPOT_MAX_SIGMA)
  private double max_sigma;

  @Parameter(label = Help.SPOT_THRESHOLD_LABEL, min = "1", description = Help.SPOT_THRESHOLD)
  private double threshold = SpotOptions.DEFAULT_THRESHOLD;

  @Parameter(
      label = Help.SPOT_MIN_QUALITY_LABEL,
      required = false,
      min = "0",
      description = Help.SPOT_MIN_QUALITY)
  private Double min_quality;

  @Parameter(
      label = Help.SPOT_STANDARD_LABEL,
      style = "open,extensions:csv/txt",
      required = false,
      description = Help.SPOT_STANDARD)
  private File standard;

  @Parameter(
      label = "Count in the ROI Manager's areas",
      description =
          "Opens the table Spot Counts, with a row an area, and gives each spot its area's number."
              + " The image's own selection is then ignored.")
  private boolean count;

  @Parameter(
      label = Help.SPOT_SIGMA_Z_LABEL,
      style = "group:Planes",
      min = "0",
      max = "50",
      required = false,
      description = Help.SPOT_SIGMA_Z)
  private Double sigma_z;

  @Parameter(
      label = "Table in Results",
      style = Help.SHOW_TAB,
      description = "Puts a row for each spot in the Results window.")
  private boolean show_table = true;

  @Parameter(
      label = "Overlay of spots",
      style = Help.SHOW_TAB,
      description =
          "Draws a circle of radius 2 sigma round each spot, and a blue one round each crowd.")
  private boolean overlay = true;

  @Parameter(
      label = "Residual",
      style = Help.SHOW_TAB,
      description = "Opens the image without its spots, where missed ones show.")
  private boolean show_residual;

  @Parameter(
      label = "Count in areas from",
      style = Help.SHOW_TAB + ",open,extensions:zip/roi",
      required = false,
      description =
          "A file saved from the ROI Manager, to count in instead of the manager's own areas.")
  private File rois;

  @Parameter(
      label = "Table (.csv)",
      style = Help.SAVED_AS + "csv/txt",
      required = false,
      description = "Saves the spot table as CSV.")
  private File save_table;

  @Parameter(
      label = "Counts (.csv)",
      style = Help.SAVED_AS + "csv/txt",
      required = false,
      description = "Saves the counts in each area as CSV.")
  private File save_counts;

  @Parameter(
      label = "For TrackMate (.csv)",
      style = Help.SAVED_AS + "csv/txt",
      required = false,
      description = "Saves the columns that TrackMate's CSV importer asks for. Choose one channel.")
  private File save_trackmate;

  @Parameter(
      label = "Residual (.tif)",
      style = Help.SAVED_AS + "tif/tiff",
      required = false,
      description = "Saves the residual as a 32-bit TIFF.")
  private File save_residual;

  @Parameter(
      label = "Spot standard (.csv)",
      style = Help.SAVED_AS + "csv/txt",
      required = false,
      description = "Saves each channel's size, shape and cut, to judge other images by.")
  private File save_standard;

  @Parameter(type = ItemIO.OUTPUT, description = "The spot table, if show_table.")
  private ResultsTable table;

  @Parameter(type = ItemIO.OUTPUT, description = "The counts in each area, if there are areas.")
  private ResultsTable counts;

  @Parameter(type = ItemIO.OUTPUT, description = "The residual, if show_residual.")
  private ImagePlus residual;

  private Runnable undoPreview = () -> {};

  @Override
  protected String execute(Host host) throws IOException {
    Planes planes = isCounting() ? planes(image).withoutSelection() : planes(image, host);
    if (save_trackmate != null
        && planes.positions().stream().map(Position::channel).distinct().count() > 1) {
      throw new IllegalArgumentException(
          "TrackMate would mix the spots of several channels. Choose one, with the option channels.");
    }
    if (planes.positions().stream().map(Position::slice).distinct().count() > 1) {
      host.note(
          "The slices are searched one by one, so a spot counts in each that shows it. For a z-stack, turn on in_3d.");
    }
    Regions regions = regions(planes);
    Job job = job(host);
    Spotting spots = new Spotting(planes, spotSettings(), job);
    save(spots, regions, job);
    if (host.keepsResults()) {
      show(spots, regions, planes, host);
    }
    return spots.summary();
  }

  @Override
  protected boolean hasPreview() {
    return true;
  }

  /** Searches all of the plane or volume on show, and so finds just what the full run will. */
  @Override
  protected String preview(ImagePlus current, Job job) {
    Planes all = isCounting() ? planes(current).withoutSelection() : planes(current);
    Planes planes = all.onShow();
    Spotting spots = Spotting.onShow(all, spotSettings(), job);
    Overlay before = current.getOverlay();
    undoPreview = () -> current.setOverlay(before);
    spots.circles().drawOnSource(planes, current);
    return (planes.source().isStack() ? "In " + planes.positions().get(0) + ": " : "")
        + spots.findings();
  }

  @Override
  protected void endPreview() {
    undoPreview.run();
    undoPreview = () -> {};
  }

  private boolean isCounting() {
    return count || rois != null || save_counts != null;
  }

  private Regions regions(Planes planes) throws IOException {
    if (!isCounting()) {
      return null;
    }
    boolean in3d = planes.shape().depth() > 1;
    return rois == null ? Regions.fromManager(image, in3d) : Regions.fromFile(rois, image, in3d);
  }

  private SpotSettings spotSettings() {
    return SpotSettings.of(sigma, max_sigma, sigma_z, threshold, min_quality, standard);
  }

  private void save(Spotting spots, Regions regions, Job job) throws IOException {
    if (save_table != null) {
      Csv.write(spots.table(regions), save_table, job);
    }
    if (save_counts != null) {
      Csv.write(spots.counts(regions), save_counts, job);
    }
    if (save_trackmate != null) {
      Csv.write(spots.trackMateTable(), save_trackmate, job);
    }
    if (save_standard != null) {
      StandardFile.write(spots.standards(), save_standard);
    }
    if (save_residual != null) {
      ImageFiles.saveTiff(spots.residual().virtual(job), save_residual);
    }
  }

  private void show(Spotting spots, Regions regions, Planes planes, Host host) {
    if (show_table) {
      table = Shown.table(spots.table(regions), spots.rowCount(), host);
    }
    if (regions != null) {
      counts = ResultsTables.from(spots.counts(regions), host.job());
      host.show("Spot Counts", counts);
    }
    if (overlay) {
      Shown.overlay(spots.circles(), planes, image, host);
    }
    if (show_residual) {
      residual = Shown.image(spots.residual(), planes.isVirtual(), host, job(host));
    }
  }
}
