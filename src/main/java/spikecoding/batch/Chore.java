package spikecoding.batch;

import ij.ImagePlus;
import java.io.File;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Function;
import spikecoding.Options;
import spikecoding.SpikeCoding;
import spikecoding.code.CodedImage;
import spikecoding.format.Csv;
import spikecoding.format.EventFile;
import spikecoding.format.SpikeFile;
import spikecoding.format.SpikeTable;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;
import spikecoding.imagej.Encoding;
import spikecoding.imagej.ImageFiles;
import spikecoding.imagej.Planes;
import spikecoding.imagej.Reconstructions;
import spikecoding.imagej.Regions;
import spikecoding.imagej.SpotSettings;
import spikecoding.imagej.Spotting;
import spikecoding.spots.SpotFinder;

/** What a batch does with each image. Thread-safe. */
public final class Chore {
  /** A file that can be made of an image. Its name is the image's, whole, and an ending. */
  public enum Product {
    CODE(SpikeFile.EXTENSION),
    TABLE(".spikes.csv"),
    EVENTS(".npy"),
    SPOTS(".spots.csv"),
    COUNTS(".counts.csv");

    private final String ending;

    Product(String ending) {
      this.ending = ending;
    }

    File file(File image, File output) {
      return new File(output, image.getName() + ending);
    }
  }

  private final Set<Product> products;
  private final String settings;
  private final Function<ImagePlus, Planes> chooser;
  private final Options options;
  private final SpotSettings spotSettings;

  /** The text {@code settings} must change whenever anything that shapes the results does. */
  public Chore(
      Set<Product> products,
      String settings,
      Function<ImagePlus, Planes> chooser,
      Options options,
      SpotSettings spotSettings) {
    this.products = EnumSet.copyOf(products);
    this.settings = settings;
    this.chooser = chooser;
    this.options = options;
    this.spotSettings = spotSettings;
  }

  /** Sums up the settings, and the state of an image's inputs and results. */
  String stamp(File image, File output) {
    StringBuilder stamp = new StringBuilder(settings);
    for (File input :
        products.contains(Product.COUNTS)
            ? new File[] {image, roiFile(image)}
            : new File[] {image}) {
      stamp.append(state(input));
    }
    products.forEach(product -> stamp.append(' ').append(product.file(image, output).length()));
    return stamp.toString();
  }

  /** Changes when a file does. */
  static String state(File input) {
    return " " + input.length() + "@" + input.lastModified();
  }

  long bytesNeeded(File file) throws IOException {
    ImagePlus image = ImageFiles.open(file);
    Shape shape = chooser.apply(image).shape();
    long pixels = image.getStack().isVirtual() ? 0 : (long) image.getSizeInBytes();
    return pixels
        + Math.max(SpikeCoding.bytesNeeded(shape, options), SpotFinder.bytesNeeded(shape));
  }

  void process(File file, File output, Receipt receipt, Job job) throws IOException {
    ImagePlus image = ImageFiles.open(file);
    Planes planes = chooser.apply(image);
    receipt.put("width", planes.shape().width());
    receipt.put("height", planes.shape().height());
    receipt.put("planes", planes.positions().size() * planes.shape().depth());
    if (products.contains(Product.SPOTS) || products.contains(Product.COUNTS)) {
      boolean counting = products.contains(Product.COUNTS);
      Regions regions =
          counting ? Regions.fromFile(roiFile(file), image, planes.shape().depth() > 1) : null;
      Spotting spots =
          new Spotting(counting ? planes.withoutSelection() : planes, spotSettings, job);
      receipt.put("spots", spots.count());
      receipt.put("in_crowds", spots.inCrowds());
      receipt.put("message", spots.findings());
      write(Product.SPOTS, file, output, to -> Csv.write(spots.table(regions), to, job));
      write(Product.COUNTS, file, output, to -> Csv.write(spots.counts(regions), to, job));
    }
    if (products.stream()
        .anyMatch(EnumSet.of(Product.CODE, Product.TABLE, Product.EVENTS)::contains)) {
      Encoding encoding = new Encoding(planes, options, Reconstructions.LAST, job);
      CodedImage coded = encoding.coded();
      receipt.put("spikes", coded.spikes());
      receipt.put("psnr", encoding.meanPsnr());
      receipt.put("message", encoding.reasons());
      write(Product.CODE, file, output, to -> SpikeFile.write(coded, to, job));
      write(Product.TABLE, file, output, to -> Csv.write(SpikeTable.of(coded), to, job));
      write(
          Product.EVENTS,
          file,
          output,
          to -> EventFile.write(coded, EventFile.DEFAULT_INTERVAL, to, job));
    }
  }

  private void write(Product product, File image, File output, Writer writer) throws IOException {
    if (products.contains(product)) {
      writer.writeTo(product.file(image, output));
    }
  }

  /** The ROI Manager saves several areas as a .zip, and a single one as a .roi. */
  private static File roiFile(File image) {
    String stem = image.getPath().replaceFirst("\\.\\w+$", "");
    File single = new File(stem + ".roi");
    return single.isFile() && !new File(stem + ".zip").isFile() ? single : new File(stem + ".zip");
  }

  private interface Writer {
    void writeTo(File file) throws IOException;
  }
}
