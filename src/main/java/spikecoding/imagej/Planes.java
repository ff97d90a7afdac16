package spikecoding.imagej;

import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ImageProcessor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import net.imglib2.RandomAccessibleInterval;
import net.imglib2.img.array.ArrayImgs;
import net.imglib2.type.numeric.real.FloatType;
import net.imglib2.view.Views;
import spikecoding.SpikeCoding;
import spikecoding.code.Geometry;
import spikecoding.code.Position;
import spikecoding.code.Signal;
import spikecoding.code.Source;
import spikecoding.dictionary.Scales;
import spikecoding.format.SpikeFile;
import spikecoding.grid.Heap;
import spikecoding.grid.Job;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;

/**
 * The planes or volumes of an ImageJ image that are to be worked on, as ImgLib2 images of
 * calibrated values. Colour is split into channels, and what lies outside an area selection is NaN.
 * Pixels are read on demand and never changed. Thread-safe.
 */
public final class Planes {
  private static final int COLOURS = 3;

  private final ImagePlus image;
  private final ImageStack stack;
  private final float[][] palette;
  private final int components;

  /** Null for the whole image. */
  private final Selection selection;

  private final Source source;
  private final Shape shape;
  private final List<Position> positions = new ArrayList<>();

  /** Every plane of an image. */
  public Planes(ImagePlus image) {
    this(image, Ranges.ALL, Ranges.ALL, Ranges.ALL, false);
  }

  /** Some planes, named as {@link Ranges}; {@code in3d} joins the slices into volumes. */
  public Planes(ImagePlus image, String channels, String slices, String frames, boolean in3d) {
    this.image = image;
    stack = image.getImageStack();
    palette = Palette.of(image);
    boolean rgb = image.getType() == ImagePlus.COLOR_RGB;
    components = rgb ? COLOURS : palette == null ? 1 : palette.length;
    selection = Selection.isArea(image.getRoi()) ? new Selection(image.getRoi(), image) : null;
    source = Sources.describe(image, rgb || palette != null ? components : 0);
    int[] cs = Ranges.parse("channels", channels, image.getNChannels() * components);
    int[] zs = Ranges.parse("slices", slices, image.getNSlices());
    int[] ts = Ranges.parse("frames", frames, image.getNFrames());
    check(zs, in3d);
    shape = new Shape(image.getWidth(), image.getHeight(), in3d ? zs.length : 1);
    for (int t : ts) {
      for (int z : in3d ? new int[] {zs[0]} : zs) {
        for (int c : cs) {
          positions.add(new Position(c, z, t));
        }
      }
    }
  }

  private Planes(Planes other, Selection selection, List<Position> positions) {
    image = other.image;
    stack = other.stack;
    palette = other.palette;
    components = other.components;
    source = other.source;
    shape = other.shape;
    this.selection = selection;
    this.positions.addAll(positions);
  }

  /** The same planes, whole. */
  public Planes withoutSelection() {
    return new Planes(this, null, positions);
  }

  /**
   * Just the plane or volume that the image's window shows; if that is not among these, the
   * nearest.
   */
  public Planes onShow() {
    Position nearest =
        Collections.min(
            positions,
            Comparator.<Position>comparingInt(p -> Math.abs(p.frame() - image.getT()))
                .thenComparingInt(p -> Math.abs(p.slice() - image.getZ()))
                .thenComparingInt(p -> Math.abs(imageChannel(p.channel()) - image.getC())));
    return new Planes(this, selection, Collections.singletonList(nearest));
  }

  /** Such as " in 12 planes", to follow a count; nothing for one. */
  String describeCount() {
    return positions.size() == 1
        ? ""
        : " in " + positions.size() + (shape.depth() > 1 ? " volumes" : " planes");
  }

  IllegalArgumentException allMissing() {
    return new IllegalArgumentException(
        "Every chosen pixel of " + source.title() + " is missing (NaN or infinite).");
  }

  public Source source() {
    return source;
  }

  /** The size of each plane or volume. */
  public Shape shape() {
    return shape;
  }

  /** The chosen planes, in the order of a hyperstack. */
  public List<Position> positions() {
    return Collections.unmodifiableList(positions);
  }

  /** Whether the image has a selection that is not an area, and so has no effect. */
  public boolean ignoresSelection() {
    return selection == null && image.getRoi() != null;
  }

  /** Whether there is one picture, grey or in channels, rather than a z-stack or a film. */
  public boolean isPicture() {
    return new Layout(positions, shape, 1).isPicture();
  }

  public boolean isVirtual() {
    return stack.isVirtual();
  }

  /** The image's own channel that holds one of ours: the three colours of RGB share one. */
  int imageChannel(int channel) {
    return (channel - 1) / components + 1;
  }

  /** A copy of the values at a position. */
  public RandomAccessibleInterval<FloatType> view(Position position) {
    List<RandomAccessibleInterval<FloatType>> slices = new ArrayList<>();
    for (int z = 0; z < shape.depth(); z++) {
      slices.add(ArrayImgs.floats(slice(position, z), shape.width(), shape.height()));
    }
    return slices.size() == 1 ? slices.get(0) : Views.stack(slices);
  }

  /** The same copy, made a slice at a time, so that a large volume is never held twice. */
  public Volume volume(Position position) {
    float[][] rows = new float[shape.rows()][];
    for (int z = 0; z < shape.depth(); z++) {
      float[] values = slice(position, z);
      for (int y = 0; y < shape.height(); y++) {
        rows[z * shape.height() + y] =
            Arrays.copyOfRange(values, y * shape.width(), (y + 1) * shape.width());
      }
    }
    return new Volume(shape, rows);
  }

  private float[] slice(Position position, int z) {
    float[] values = read(position.channel(), position.slice() + z, position.frame());
    if (selection != null) {
      selection.blankOutside(values);
    }
    return values;
  }

  /** The values ready for coding. A peak of 0 means 255 for 8 bits, and else their range. */
  public Signal signal(Position position, double peak) {
    boolean bytes =
        image.getType() == ImagePlus.COLOR_RGB
            || image.getBitDepth() == Byte.SIZE && !image.getCalibration().calibrated();
    return SpikeCoding.signal(view(position), peak == 0 && bytes ? 255 : peak);
  }

  /** Works on every position, on as many at once as there are threads and memory for. */
  public <R> Map<Position, R> map(long bytesEach, Job job, BiFunction<Position, Job, R> work) {
    long bytes = bytesEach + Float.BYTES * shape.size();
    Heap.require(bytes, "Working on " + shape + " pixels", "crop the image");
    int atOnce = Math.max(1, Heap.fitting(bytes, Math.min(job.threads(), positions.size())));
    Job each = (positions.size() > 1 ? job.silent() : job).withThreads(job.threads() / atOnce);
    Map<Position, R> results = Collections.synchronizedMap(new TreeMap<>());
    AtomicInteger done = new AtomicInteger();
    job.withThreads(atOnce)
        .forEach(
            positions.size(),
            i -> {
              results.put(positions.get(i), work.apply(positions.get(i), each));
              job.report((double) done.incrementAndGet() / positions.size());
            });
    return results;
  }

  /** As {@link #map}, on the signals. Refuses planes of which no pixel is known. */
  <R> Map<Position, R> mapSignals(long bytesEach, double peak, Job job, SignalWork<R> work) {
    AtomicLong known = new AtomicLong();
    Map<Position, R> results =
        map(
            bytesEach,
            job,
            (position, each) -> {
              Signal signal = signal(position, peak);
              known.addAndGet(signal.known());
              return work.apply(position, signal, each);
            });
    if (known.get() == 0) {
      throw allMissing();
    }
    return results;
  }

  /** Scales whose atoms are round in calibrated space, if these are volumes. */
  Scales withVoxel(Scales scales) {
    Geometry voxel = source.geometry();
    return shape.depth() == 1
        ? scales
        : scales.withVoxel(voxel.aspect(Shape.Y), voxel.aspect(Shape.Z));
  }

  private void check(int[] zs, boolean in3d) {
    if (in3d && zs[zs.length - 1] - zs[0] >= zs.length) {
      throw new IllegalArgumentException("In 3-D, slices must be one range without gaps.");
    }
    if (in3d && image.getNSlices() == 1 && image.getNFrames() > 1) {
      throw new IllegalArgumentException(
          image.getTitle()
              + " has frames but no slices. If they are depths, swap them in Image > Properties.");
    }
    if ((long) stack.size() * components > SpikeFile.MOST_PLANES) {
      throw new IllegalArgumentException(
          image.getTitle() + " has more than " + SpikeFile.MOST_PLANES + " planes. Split it.");
    }
  }

  private float[] read(int channel, int slice, int frame) {
    int component = (channel - 1) % components;
    ImageProcessor pixels = processor(image.getStackIndex(imageChannel(channel), slice, frame));
    float[] table = palette != null ? palette[component] : image.getCalibration().getCTable();
    if (pixels.getBitDepth() == Float.SIZE) {
      return ((float[]) pixels.getPixels()).clone();
    }
    pixels.setCalibrationTable(null);
    float[] values = (float[]) pixels.toFloat(component, null).getPixels();
    for (int i = 0; table != null && i < values.length; i++) {
      values[i] = table[(int) values[i]];
    }
    return values;
  }

  /** ImageJ's virtual stacks are not thread-safe. */
  private synchronized ImageProcessor processor(int index) {
    ImageProcessor pixels = image.getProcessor() == null ? null : stack.getProcessor(index);
    if (pixels == null || pixels.getPixels() == null) {
      throw new IllegalArgumentException(source.title() + " was closed, or can no longer be read.");
    }
    return pixels;
  }

  /** What is done with each signal. Thread-safe. */
  interface SignalWork<R> {
    R apply(Position position, Signal signal, Job job);
  }
}
