package spikecoding.batch;

import ij.ImagePlus;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;
import spikecoding.imagej.ImageFiles;
import spikecoding.imagej.Planes;
import spikecoding.imagej.SpotSettings;
import spikecoding.spots.SpotFinder;
import spikecoding.spots.SpotOptions;
import spikecoding.spots.SpotStandard;
import spikecoding.spots.StandardFile;

/**
 * Measures one spot standard for each channel of a whole folder, on a sample of its images that is
 * the same for every shard. It is kept in the output folder, for other shards and later runs.
 */
public final class SpotPool {
  public static final String FILE = "spot-standard.csv";

  private final Function<ImagePlus, Planes> chooser;
  private final SpotSettings settings;

  // By channel.
  private final Map<Integer, List<Supplier<Volume>>> planes = new TreeMap<>();
  private final Map<Integer, SpotOptions> options = new TreeMap<>();

  private Shape largest = new Shape(1, 1);

  public SpotPool(Function<ImagePlus, Planes> chooser, SpotSettings settings) {
    this.chooser = chooser;
    this.settings = settings;
  }

  /**
   * Returns the file of standards, which it writes unless that is up to date.
   *
   * @param description must change whenever a setting that shapes the standards does
   */
  public File update(File folder, File output, String description, Job job) throws IOException {
    List<File> images = ImageFiles.list(folder);
    File file = new File(output, FILE);
    File receipt = new File(Batch.receipts(output), FILE);
    StringBuilder stamp = new StringBuilder(description);
    images.forEach(image -> stamp.append(' ').append(image.getName()).append(Chore.state(image)));
    if (!Receipt.read(receipt, stamp + " " + file.length()).status().equals(Receipt.DONE)) {
      StandardFile.write(measure(images, job), file);
      new Receipt(Receipt.DONE).write(receipt, stamp + " " + file.length());
    }
    return file;
  }

  private Map<Integer, SpotStandard> measure(List<File> images, Job job) {
    int first = 0;
    while (first < images.size() && !add(images.get(first), job)) {
      first++;
    }
    // The first image that opens tells how many there is time for.
    planes.clear();
    List<File> rest = images.subList(first, images.size());
    SpotFinder.sample(rest.size(), largest).forEach(i -> add(rest.get(i), job));
    Map<Integer, SpotStandard> standards = new TreeMap<>();
    planes.forEach(
        (channel, some) ->
            standards.put(channel, SpotFinder.measure(some, largest, options.get(channel), job)));
    return standards;
  }

  /** Tells whether the image could be used. If not, its own turn in the batch will record why. */
  private boolean add(File image, Job job) {
    job.checkCancelled();
    Planes chosen;
    try {
      chosen = open(image);
    } catch (UncheckedIOException | IllegalArgumentException e) {
      return false;
    }
    largest = chosen.shape().size() > largest.size() ? chosen.shape() : largest;
    chosen
        .positions()
        .forEach(
            position -> {
              options.putIfAbsent(position.channel(), settings.options(chosen, position.channel()));
              planes
                  .computeIfAbsent(position.channel(), channel -> new ArrayList<>())
                  .add(() -> open(image).volume(position));
            });
    return true;
  }

  private Planes open(File image) {
    try {
      return chooser.apply(ImageFiles.open(image));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
