package spikecoding.benchmark;

import ij.IJ;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ByteProcessor;
import ij.process.ImageProcessor;
import java.util.Arrays;
import java.util.Random;
import spikecoding.SpikeCoding;
import spikecoding.grid.Shape;
import spikecoding.grid.Volume;
import spikecoding.testing.Pictures;

/** The images that the benchmark makes for itself, the same every time. */
final class Subjects {
  private static final double SPOT_SIGMA = 1.3;

  private static final int TILE = 512;
  private static final int SPOT_REACH = 6;
  private static final String[] PHOTOGRAPHS = {
    "camera", "astronaut", "coffee", "chelsea", "rocket"
  };

  private Subjects() {}

  static Subject photographs(int side) {
    return mosaic("photos", side, PHOTOGRAPHS);
  }

  /** camera.png continued by mirroring, so that every size has the same kind of content. */
  static Subject mirroredCamera(int side) {
    Shape shape = new Shape(side, side);
    return Subject.made(
        "camera-mirrored-" + side + ".tif",
        shape,
        1,
        () -> Pictures.image(SpikeCoding.read(Pictures.sample("camera")).resized(shape)));
  }

  static Subject micrographs(int side) {
    return mosaic("micrographs", side, "histology_rgb", "cell");
  }

  static Subject noise(int side) {
    return Subject.made(
        "noise-" + side + ".png",
        new Shape(side, side),
        1,
        () -> {
          byte[] pixels = new byte[side * side];
          new Random(1).nextBytes(pixels);
          return new ImagePlus("", new ByteProcessor(side, side, pixels));
        });
  }

  /** Squares cut from the photographs at random, as a stack. */
  static Subject stack(int side, int planes) {
    String name = "stack-" + side + "x" + planes + ".tif";
    return Subject.made(name, new Shape(side, side), planes, () -> cuttings(side, planes));
  }

  /** The same squares, each in a file. */
  static Subject folder(int side, int files) {
    String name = "folder-" + side + "x" + files;
    return Subject.made(name, new Shape(side, side), files, () -> cuttings(side, files));
  }

  /** Blobs, an edge and noise in 3-D. */
  static Subject volume(int side, int depth) {
    Shape shape = new Shape(side, side, depth);
    return Subject.made(
        "volume-" + side + "x" + depth + ".tif",
        shape,
        1,
        () -> {
          float[] voxels = Pictures.scene(shape, 1).toArray();
          ImageStack stack = new ImageStack(side, side);
          for (int at = 0; at < voxels.length; at += side * side) {
            stack.addSlice("", Arrays.copyOfRange(voxels, at, at + side * side));
          }
          return new ImagePlus("", stack);
        });
  }

  /** Gaussian spots on a flat background, with shot noise. */
  static Subject spots(int side, int count) {
    Shape shape = new Shape(side, side);
    return Subject.made(
        count + "-spots-" + side + ".tif", shape, 1, () -> Pictures.image(field(shape, count)));
  }

  private static Subject mosaic(String kind, int side, String... samples) {
    return Subject.made(
        kind + "-" + side + ".png", new Shape(side, side), 1, () -> tiled(side, samples));
  }

  /** Each tile starts at another place in its sample, so that no two are alike. */
  private static ImagePlus tiled(int side, String... samples) {
    ImageProcessor[] sources = read(samples);
    int tiles = Math.max(1, side / TILE);
    ImageProcessor mosaic = new ByteProcessor(tiles * TILE, tiles * TILE);
    for (int y = 0; y < mosaic.getHeight(); y++) {
      for (int x = 0; x < mosaic.getWidth(); x++) {
        int tile = y / TILE * tiles + x / TILE;
        ImageProcessor source = sources[tile % sources.length];
        int across = mirrored(x % TILE + 3 * tile, source.getWidth());
        mosaic.set(x, y, source.get(across, mirrored(y % TILE + tile, source.getHeight())));
      }
    }
    return new ImagePlus("", side < TILE ? mosaic.bin(TILE / side) : mosaic);
  }

  private static int mirrored(int index, int length) {
    int phase = index % (2 * length);
    return Math.min(phase, 2 * length - 1 - phase);
  }

  private static ImagePlus cuttings(int side, int count) {
    ImageProcessor[] sources = read(PHOTOGRAPHS);
    Random random = new Random(1);
    ImageStack stack = new ImageStack(side, side);
    for (int n = 0; n < count; n++) {
      ImageProcessor source = sources[n % sources.length];
      int x = random.nextInt(source.getWidth() - side);
      source.setRoi(x, random.nextInt(source.getHeight() - side), side, side);
      stack.addSlice(source.crop());
    }
    return new ImagePlus("", stack);
  }

  private static ImageProcessor[] read(String... samples) {
    return Arrays.stream(samples)
        .map(name -> IJ.openImage("sample-data/" + name + ".png").getProcessor())
        .map(pixels -> pixels.convertToByte(false))
        .toArray(ImageProcessor[]::new);
  }

  private static Volume field(Shape shape, int count) {
    Random random = new Random(1);
    Volume frame = Pictures.volume(shape, (x, y, z) -> 100);
    int room = shape.width() - 2 * SPOT_REACH - 1;
    for (int spot = 0; spot < count; spot++) {
      double x = SPOT_REACH + room * random.nextDouble();
      double y = SPOT_REACH + room * random.nextDouble();
      double height = 100 + 200 * random.nextDouble();
      for (int j = (int) y - SPOT_REACH; j <= y + SPOT_REACH; j++) {
        for (int i = (int) x - SPOT_REACH; i <= x + SPOT_REACH; i++) {
          frame.row(j)[i] += (float) (height * Pictures.blob(i - x, j - y, 0, SPOT_SIGMA));
        }
      }
    }
    return frame.combine(
        frame, (mean, same) -> Math.round(mean + Math.sqrt(mean) * random.nextGaussian()));
  }
}
