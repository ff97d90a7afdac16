package spikecoding.fiji;

import ij.measure.ResultsTable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.scijava.ItemIO;
import org.scijava.command.Command;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;
import spikecoding.Options;
import spikecoding.batch.Batch;
import spikecoding.batch.Chore;
import spikecoding.batch.Chore.Product;
import spikecoding.batch.Shard;
import spikecoding.batch.SpotPool;
import spikecoding.command.Host;
import spikecoding.command.Setting;
import spikecoding.format.Table;
import spikecoding.imagej.SpotSettings;
import spikecoding.spots.SpotOptions;
import spikecoding.spots.StandardFile;

/** Encodes, or finds the spots of, every image of a folder. */
@Plugin(
    type = Command.class,
    menuPath = CodingCommand.MENU + "Batch Encode Spikes...",
    description = "Encodes a folder of images, or finds their spots. It skips those already done.",
    headless = true,
    attrs = {@Attr(name = "no-record"), @Attr(name = Setting.BATCH, value = "Encode")})
public final class BatchEncodeSpikes extends CodingCommand {
  private static final String SPOTS = "group:Spots";
  private static final int MOST_NAMED = 5;

  /** The keys that have no bearing on any one image's results. */
  private static final List<String> LOGISTICS =
      Arrays.asList("folder", "output", "shard", "threads");

  @Parameter(
      label = "Folder of images",
      style = "directory",
      required = false,
      description = "The images. Subfolders are not searched.")
  private File folder;

  @Parameter(
      label = "Folder for results",
      style = "directory",
      required = false,
      description =
          "Gets the files of each image, and " + Batch.SUMMARY + ". It is made if need be.")
  private File output;

  @Parameter(label = "Write spike files (.spk)", description = "Writes NAME.spk for each image.")
  private boolean write_codes = true;

  @Parameter(
      label = "Write spike tables (.csv)",
      description = "Writes NAME.spikes.csv for each image.")
  private boolean write_tables;

  @Parameter(
      label = "Write events for Python (.npy)",
      description = "Writes NAME.npy for each image, as Export Spike Events does.")
  private boolean write_events;

  @Parameter(
      label = "Write spot tables (.csv)",
      description = "Writes NAME.spots.csv for each image, as Find Overlapping Spots does.")
  private boolean write_spots;

  @Parameter(
      label = "Write spot counts in areas (.csv)",
      description =
          "Writes NAME.counts.csv for each image. The areas of a.tif are those in a.zip or a.roi beside it.")
  private boolean write_counts;

  @Parameter(
      label = "Shard",
      style = Help.PLANES_TAB,
      description =
          "i/n does every n-th image from the i-th, so that n processes can share a folder.")
  private String shard = "1/1";

  @Parameter(
      label = Help.SPOT_SIGMA_LABEL,
      style = SPOTS,
      min = "0.5",
      max = "50",
      required = false,
      description = Help.SPOT_SIGMA)
  private Double spot_sigma;

  @Parameter(
      label = Help.SPOT_MAX_SIGMA_LABEL,
      style = SPOTS,
      min = "0",
      max = "50",
      description = Help.SPOT_MAX_SIGMA)
  private double spot_max_sigma;

  @Parameter(
      label = Help.SPOT_SIGMA_Z_LABEL,
      style = SPOTS,
      min = "0",
      max = "50",
      required = false,
      description = Help.SPOT_SIGMA_Z)
  private Double spot_sigma_z;

  @Parameter(
      label = Help.SPOT_THRESHOLD_LABEL,
      style = SPOTS,
      min = "1",
      description = Help.SPOT_THRESHOLD)
  private double spot_threshold = SpotOptions.DEFAULT_THRESHOLD;

  @Parameter(
      label = Help.SPOT_MIN_QUALITY_LABEL,
      style = SPOTS,
      required = false,
      min = "0",
      description = Help.SPOT_MIN_QUALITY)
  private Double spot_min_quality;

  @Parameter(
      label = Help.SPOT_STANDARD_LABEL,
      style = SPOTS + ",open,extensions:csv/txt",
      required = false,
      description = Help.SPOT_STANDARD)
  private File spot_standard;

  @Parameter(
      label = "One standard for all images",
      style = SPOTS,
      description =
          "Without a standard, measures one on a sample of the folder and writes it to "
              + SpotPool.FILE
              + ", so that all images are judged alike. Otherwise each is measured by itself.")
  private boolean spot_pool = true;

  @Parameter(type = ItemIO.OUTPUT, description = "The summary: a row an image.")
  private ResultsTable table;

  @Override
  protected String execute(Host host) throws IOException {
    if (folder == null || output == null) {
      throw new IllegalArgumentException(
          "Choose a folder of images (the option folder), and one for the results (output).");
    }
    Shard share = new Shard(shard);
    Batch batch = new Batch(folder, output, chore(host));
    List<File> todo = batch.remaining(share);
    List<String> failed = batch.run(todo, job(host), host::status);
    Table<?> rows = batch.summarise(host.job());
    if (host.keepsResults()) {
      table = Shown.table(rows, batch.size(share), host);
    }
    String tally =
        (todo.size() - failed.size())
            + " done, "
            + (batch.size(share) - todo.size())
            + " already done, "
            + failed.size()
            + " failed";
    if (!failed.isEmpty()) {
      throw new IOException(
          tally
              + failed.stream()
                  .limit(MOST_NAMED)
                  .collect(
                      Collectors.joining(", ", ": ", failed.size() > MOST_NAMED ? ", ..." : ""))
              + ". The causes are in "
              + new File(output, Batch.SUMMARY)
              + ". Mend them and run it again; the rest is kept.");
    }
    return folder.getName() + ": " + tally;
  }

  private Chore chore(Host host) throws IOException {
    Set<Product> products = EnumSet.noneOf(Product.class);
    boolean[] wanted = {write_codes, write_tables, write_events, write_spots, write_counts};
    Arrays.stream(Product.values())
        .filter(product -> wanted[product.ordinal()])
        .forEach(products::add);
    if (products.isEmpty()) {
      throw new IllegalArgumentException(
          "Nothing would be written. Turn on write_codes, or another write_ option.");
    }
    Options options = options();
    SpotSettings spots =
        SpotSettings.of(
            spot_sigma,
            spot_max_sigma,
            spot_sigma_z,
            spot_threshold,
            spot_min_quality,
            spot_standard);
    String description = describeSettings();
    if ((write_spots || write_counts) && spot_pool && spot_standard == null) {
      host.status("Measuring the spots of a sample");
      SpotPool pool =
          new SpotPool(
              image -> write_counts ? planes(image).withoutSelection() : planes(image), spots);
      File pooled = pool.update(folder, output, description, job(host));
      spots = spots.with(StandardFile.read(pooled));
      description += " " + contents(pooled);
    }
    return new Chore(products, description, this::planes, options, spots);
  }

  private static int contents(File file) throws IOException {
    return Arrays.hashCode(Files.readAllBytes(file.toPath()));
  }

  /** A file counts by what is in it, and another version may give other results. */
  private String describeSettings() throws IOException {
    StringBuilder text =
        new StringBuilder(String.valueOf(getClass().getPackage().getImplementationVersion()));
    for (Setting setting : settings()) {
      if (!LOGISTICS.contains(setting.key())) {
        Object value = setting.value();
        text.append(' ').append(setting.key()).append('=');
        text.append(value instanceof File ? contents((File) value) : setting.text());
      }
    }
    return text.toString();
  }
}
