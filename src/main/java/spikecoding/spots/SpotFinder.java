package spikecoding.spots;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spikecoding.grid.Heap;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;

/**
 * Finds bright spots in planes or volumes, even where they overlap.
 *
 * <pre>{@code
 * Spots found = SpotFinder.find(image, SpotOptions.auto(), Job.QUIET);
 * found.list().forEach(spot -> System.out.println(spot.x() + " " + spot.y()));
 * }</pre>
 *
 * <p>Images are left as they are. NaN and infinite pixels are missing. All methods are thread-safe,
 * throw {@link java.util.concurrent.CancellationException} if the job is cancelled, and give the
 * same result on any number of threads.
 */
public final class SpotFinder {
  // A standard is measured on so many images, or on as many as have so many pixels.
  private static final int SAMPLE = 12;
  private static final int SAMPLE_OF_LARGE = 4;
  private static final long SAMPLE_PIXELS = 1 << 20;
  private static final long LARGE = 1 << 24;

  /** The share of the progress that measuring the PSF is given. */
  private static final double MEASURING = 0.2;

  private final List<Supplier<Volume>> images;
  private final Shape shape;
  private final SpotOptions options;
  private final Map<Integer, Search> searches = new ConcurrentHashMap<>();

  private SpotFinder(List<Supplier<Volume>> images, Shape shape, SpotOptions options) {
    this.images = images;
    this.shape = shape;
    this.options = options;
    Heap.require(bytesNeeded(shape), "Finding the spots of " + shape + " pixels", "crop the image");
  }

  /** The spots of an image. */
  public static Spots find(Volume image, SpotOptions options, Job job) {
    return findAll(Collections.singletonList(() -> image), image.shape(), options, job).get(0);
  }

  /**
   * The spots of several images, by one standard that is measured on a sample of them.
   *
   * @param images may be asked more than once, so that they need not all be in memory
   * @param shape that of the largest
   */
  public static List<Spots> findAll(
      List<Supplier<Volume>> images, Shape shape, SpotOptions options, Job job) {
    SpotFinder finder = new SpotFinder(images, shape, options);
    double share = options.standard() != null ? 0 : (double) finder.sample().size() / images.size();
    SpotStandard standard = finder.standard(job.part(0, share));
    List<Integer> all = IntStream.range(0, images.size()).boxed().collect(Collectors.toList());
    List<Spots> found = new ArrayList<>();
    for (Search search : finder.search(all, standard, job.part(share, 1))) {
      found.add(new Spots(search, standard, options.threshold()));
    }
    job.report(1);
    return found;
  }

  /** Just the standard that {@link #findAll} would use. */
  public static SpotStandard measure(
      List<Supplier<Volume>> images, Shape shape, SpotOptions options, Job job) {
    return new SpotFinder(images, shape, options).standard(job);
  }

  /** The indices, in order, of those among so many images on which a standard is measured. */
  public static List<Integer> sample(int images, Shape shape) {
    long wanted =
        shape.size() > LARGE ? SAMPLE_OF_LARGE : Math.max(SAMPLE, SAMPLE_PIXELS / shape.size());
    int count = (int) Math.min(images, wanted);
    List<Integer> sample = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      // One from each even stretch, at a place that does not keep step with a plate's layout.
      long from = i * images / count;
      long length = (i + 1) * images / count - from;
      sample.add((int) (from + (0.5 + i * 0.618034) % 1 * length));
    }
    return sample;
  }

  private List<Integer> sample() {
    return sample(images.size(), shape);
  }

  private SpotStandard standard(Job job) {
    if (options.standard() != null) {
      if (shape.depth() > 1 && options.standard().sigmaZ() == 0) {
        throw new IllegalArgumentException(
            "The standard was measured in planes, so it has no size along z. Measure one in 3-D.");
      }
      return options.withTypedCut(options.standard());
    }
    Psf guess = options.guesses().get(0);
    List<Tile> tiles = new ArrayList<>();
    map(
            sample(),
            job.part(0, MEASURING / 2),
            (i, each) -> Tile.of(new Defects(images.get(i).get()), guess, each))
        .forEach(tiles::addAll);
    SpotStandard uncut = PsfEstimator.measure(Tile.best(tiles), options, job.silent());
    double cut =
        QualityCut.choose(search(sample(), uncut, job.part(MEASURING, 1)), uncut.isMeasured());
    return options.withTypedCut(uncut.withMinQuality(cut));
  }

  private List<Search> search(List<Integer> indices, SpotStandard standard, Job job) {
    return map(
        indices,
        job,
        (i, each) -> {
          if (!searches.containsKey(i)) {
            searches.put(i, Search.of(images.get(i).get(), standard, options.threshold(), each));
          }
          return searches.get(i);
        });
  }

  /** Works on as many images at once as there are threads and memory for. */
  private <R> List<R> map(List<Integer> indices, Job job, BiFunction<Integer, Job, R> work) {
    // A large image has blocks enough for all threads.
    int wanted = shape.size() > LARGE ? 1 : Math.min(job.threads(), indices.size());
    int atOnce = wanted > 1 ? Math.max(1, Heap.fitting(bytesNeeded(shape), wanted)) : 1;
    Job each = (indices.size() > 1 ? job.silent() : job).withThreads(job.threads() / atOnce);
    AtomicInteger done = new AtomicInteger();
    return job.withThreads(atOnce)
        .map(
            indices,
            i -> {
              R result = work.apply(i, each);
              job.report((double) done.incrementAndGet() / indices.size());
              return result;
            });
  }

  /** About how much heap it takes to hold an image and search it on one thread. */
  public static long bytesNeeded(Shape shape) {
    return Float.BYTES * shape.size()
        + Search.BYTES_PER_PIXEL * Math.min(shape.size(), shape.depth() > 1 ? 2 << 20 : 1 << 18);
  }
}
