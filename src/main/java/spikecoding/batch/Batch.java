package spikecoding.batch;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import spikecoding.format.Csv;
import spikecoding.format.Table;
import spikecoding.grid.Heap;
import spikecoding.grid.Job;
import spikecoding.imagej.ImageFiles;
import spikecoding.imagej.Messages;

/** Does a chore for each image of a folder. Any number of shards may share an output folder. */
public final class Batch {
  public static final String SUMMARY = "spike-summary.csv";

  private static final String[] NUMBERS = {
    "width", "height", "planes", "spikes", "psnr", "spots", "in_crowds"
  };

  private final List<File> images;
  private final File output;
  private final File receipts;
  private final Chore chore;

  public Batch(File folder, File output, Chore chore) throws IOException {
    images = ImageFiles.list(folder);
    this.output = output;
    this.chore = chore;
    receipts = receipts(output);
  }

  /** Makes the folder of receipts, if need be. */
  static File receipts(File output) throws IOException {
    File receipts = new File(output, ".spike-batch");
    if (!receipts.mkdirs() && !receipts.isDirectory()) {
      throw new IOException("Cannot write into the folder " + output + ".");
    }
    return receipts;
  }

  /** The shard's images that are not yet done with these settings. */
  public List<File> remaining(Shard shard) throws IOException {
    List<File> remaining = new ArrayList<>();
    for (File image : shard.of(images)) {
      if (!receipt(image).status().equals(Receipt.DONE)) {
        remaining.add(image);
      }
    }
    return remaining;
  }

  public int size(Shard shard) {
    return shard.of(images).size();
  }

  /** Works through some images, tells of each, and returns the names of those that failed. */
  public List<String> run(List<File> todo, Job job, Consumer<String> teller) throws IOException {
    int atOnce = atOnce(todo, job);
    Job each = job.silent().withThreads(job.threads() / atOnce);
    AtomicInteger done = new AtomicInteger();
    String[] failures = new String[todo.size()];
    job.withThreads(atOnce)
        .forEach(
            todo.size(),
            i -> {
              failures[i] = attempt(todo.get(i), each);
              int count = done.incrementAndGet();
              job.report((double) count / todo.size());
              teller.accept(count + "/" + todo.size() + " " + todo.get(i).getName());
            });
    List<String> failed = new ArrayList<>();
    for (int i = 0; i < failures.length; i++) {
      // It may only have lacked the memory that the others were using.
      String failure =
          failures[i] != null && atOnce > 1 ? attempt(todo.get(i), job.silent()) : failures[i];
      if (failure != null) {
        failed.add(todo.get(i).getName());
      }
    }
    return failed;
  }

  /**
   * Writes a row for every image of the folder, whichever shard it is in, and returns the table.
   */
  public Table<?> summarise(Job job) throws IOException {
    Map<File, Receipt> written = null;
    // If another shard finished meanwhile, ours may have replaced its fuller summary.
    for (Map<File, Receipt> now = receipts(); !now.equals(written); now = receipts()) {
      Csv.write(table(now), new File(output, SUMMARY), job);
      written = now;
    }
    return table(written);
  }

  private int atOnce(List<File> todo, Job job) {
    int wanted = Math.min(job.threads(), todo.size());
    for (int i = 0; wanted > 1 && i < todo.size(); i++) {
      try {
        return Math.max(1, Heap.fitting(2 * chore.bytesNeeded(todo.get(i)), wanted));
      } catch (IOException | IllegalArgumentException e) {
        // Its own attempt will record why. The next image can give the estimate.
        job.checkCancelled();
      }
    }
    return 1;
  }

  /** Returns why it failed, or null. */
  private String attempt(File image, Job job) {
    Receipt receipt = new Receipt(Receipt.DONE);
    String failure = null;
    try {
      Files.deleteIfExists(receiptFile(image).toPath());
      chore.process(image, output, receipt, job);
    } catch (CancellationException e) {
      throw e;
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      failure = Messages.of(e);
      receipt = new Receipt(Receipt.FAILED);
      receipt.put("message", failure);
    }
    try {
      receipt.write(receiptFile(image), chore.stamp(image, output));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return failure;
  }

  private Map<File, Receipt> receipts() throws IOException {
    Map<File, Receipt> all = new LinkedHashMap<>();
    for (File image : images) {
      all.put(image, receipt(image));
    }
    return all;
  }

  private Receipt receipt(File image) throws IOException {
    return Receipt.read(receiptFile(image), chore.stamp(image, output));
  }

  private File receiptFile(File image) {
    return new File(receipts, image.getName() + ".txt");
  }

  private static Table<?> table(Map<File, Receipt> receipts) {
    Table<File> table = new Table<>(receipts.keySet()::stream);
    table.column("file", File::getName).column("status", image -> receipts.get(image).status());
    for (String column : NUMBERS) {
      table.column(column, image -> number(receipts.get(image).get(column)));
    }
    return table.column("message", image -> receipts.get(image).get("message"));
  }

  private static Object number(String text) {
    if (text.isEmpty()) {
      return Double.NaN;
    }
    return text.matches("\\d+") ? (Object) Long.valueOf(text) : (Object) Double.valueOf(text);
  }
}
