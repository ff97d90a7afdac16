package spikecoding.imagej;

import static spikecoding.grid.Shape.X;
import static spikecoding.grid.Shape.Y;
import static spikecoding.grid.Shape.Z;

import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spikecoding.code.Geometry;
import spikecoding.code.Position;
import spikecoding.format.Place;
import spikecoding.format.Table;
import spikecoding.grid.Job;
import spikecoding.grid.Volume;
import spikecoding.spots.Spot;
import spikecoding.spots.SpotFinder;
import spikecoding.spots.SpotStandard;
import spikecoding.spots.Spots;

/** The spots of an ImageJ image's planes or volumes, and the ways to present them. Immutable. */
public final class Spotting {
  private final Planes planes;
  private final Map<Position, Spots> found = new TreeMap<>();
  private final Map<Integer, SpotStandard> standards = new TreeMap<>();

  /** Searches the planes, with one standard for each channel. */
  public Spotting(Planes planes, SpotSettings settings, Job job) {
    this.planes = planes;
    AtomicBoolean anyKnown = new AtomicBoolean();
    Map<Integer, List<Position>> channels = byChannel(planes);
    for (int channel : channels.keySet()) {
      List<Position> positions = channels.get(channel);
      double share = 1.0 / channels.size();
      Job part = job.part(standards.size() * share, (standards.size() + 1) * share);
      List<Spots> spots =
          SpotFinder.findAll(
              readers(planes, positions, anyKnown),
              planes.shape(),
              settings.options(planes, channel),
              part);
      for (int i = 0; i < spots.size(); i++) {
        found.put(positions.get(i), spots.get(i));
      }
      standards.put(channel, spots.get(0).standard());
    }
    if (!anyKnown.get()) {
      throw planes.allMissing();
    }
  }

  /** Searches only the plane or volume on show, by the standard that all would be searched by. */
  public static Spotting onShow(Planes planes, SpotSettings settings, Job job) {
    int channel = planes.onShow().positions().get(0).channel();
    List<Position> pool = byChannel(planes).get(channel);
    if (pool.size() == 1) {
      return new Spotting(planes.onShow(), settings, job);
    }
    SpotStandard standard =
        SpotFinder.measure(
            readers(planes, pool, new AtomicBoolean()),
            planes.shape(),
            settings.options(planes, channel),
            job);
    return new Spotting(
        planes.onShow(), settings.with(Collections.singletonMap(channel, standard)), job);
  }

  private static Map<Integer, List<Position>> byChannel(Planes planes) {
    return planes.positions().stream()
        .collect(Collectors.groupingBy(Position::channel, TreeMap::new, Collectors.toList()));
  }

  private static List<Supplier<Volume>> readers(
      Planes planes, List<Position> positions, AtomicBoolean anyKnown) {
    List<Supplier<Volume>> readers = new ArrayList<>();
    for (Position position : positions) {
      readers.add(
          () -> {
            Volume pixels = planes.volume(position);
            if (!anyKnown.get() && pixels.max() > Float.NEGATIVE_INFINITY) {
              anyKnown.set(true);
            }
            return pixels;
          });
    }
    return readers;
  }

  /** By channel. */
  public Map<Integer, SpotStandard> standards() {
    return Collections.unmodifiableMap(standards);
  }

  /** The spots and crowds. */
  public long rowCount() {
    return rows().count();
  }

  /** The spots that are not in crowds. */
  public long count() {
    return rows().filter(row -> !row.spot.isCrowd()).count();
  }

  /** The estimated number of those that are. */
  public long inCrowds() {
    return rows().mapToLong(row -> row.spot.count()).sum() - count();
  }

  /** What was found in each channel, and by what standard. */
  public String findings() {
    return findings(". ");
  }

  private String findings(String separator) {
    List<String> channels = new ArrayList<>();
    byChannel(planes)
        .forEach(
            (channel, positions) ->
                channels.add(
                    (standards.size() > 1 ? "Channel " + channel + ": " : "")
                        + SpotSummary.of(
                            positions.stream().map(found::get).collect(Collectors.toList()))));
    return String.join(separator, channels);
  }

  /** The same with the image's title, and with a line for each of several channels. */
  public String summary() {
    return planes.source().title()
        + planes.describeCount()
        + (standards.size() > 1 ? ":\n" : ": ")
        + findings("\n");
  }

  /** A row a spot. With regions, the last column names the first that holds it. */
  public Table<?> table(Regions regions) {
    Table<Row> table = new Table<>(this::rows);
    table
        .column("x", Row::x)
        .column("y", Row::y)
        .column("z", Row::depth)
        .column("sigma", Row::sigma)
        .column("brightness", row -> row.spot.brightness())
        .column("amplitude", row -> row.spot.amplitude())
        .column("background", row -> row.spot.background())
        .column("snr", row -> row.spot.snr())
        .column("quality", row -> row.spot.quality())
        .column("count", row -> row.spot.count());
    Place.addPlaneColumns(table);
    Place.addCalibratedColumns(table, planes.source());
    return regions == null ? table : table.column("roi", regions::firstHolding);
  }

  /** What TrackMate's CSV importer asks for: calibrated, from the image's corner, frames from 0. */
  public Table<?> trackMateTable() {
    Geometry geometry = planes.source().geometry();
    double radiusPerSigma = Math.sqrt(planes.shape().depth() > 1 ? 3 : 2);
    // Slices that were searched one by one are no volume, but a film that was saved as pages.
    boolean pages =
        found.size() > 1 && found.keySet().stream().map(Position::frame).distinct().count() == 1;
    return new Table<>(this::rows)
        .column("frame", row -> (pages ? row.position.slice() : row.position.frame()) - 1)
        .column("x", row -> row.x() * geometry.size(X))
        .column("y", row -> row.y() * geometry.size(Y))
        .column("z", row -> pages ? 0 : row.depth() * geometry.size(Z))
        .column("quality", row -> row.spot.quality())
        .column("radius", row -> radiusPerSigma * row.sigma() * geometry.size(X));
  }

  /** A row for each region in each plane or volume that it applies to. */
  public Table<?> counts(Regions regions) {
    return new Table<>(
            () ->
                found.keySet().stream()
                    .flatMap(
                        position ->
                            regions
                                .at(position)
                                .mapToObj(roi -> new Count(regions, roi, position))))
        .column("roi", count -> count.roi + 1)
        .column("name", count -> regions.name(count.roi))
        .column("channel", count -> count.position.channel())
        .column("slice", count -> count.position.slice())
        .column("frame", count -> count.position.frame())
        .column("spots", count -> count.brightness.getCount())
        .column("brightness", count -> count.brightness.getSum())
        .column("in_crowds", count -> count.inCrowds);
  }

  public OverlayMarks circles() {
    OverlayMarks circles = new OverlayMarks();
    rows()
        .forEach(
            row ->
                circles.add(
                    row.position,
                    row.slice() - row.position.slice(),
                    OverlayMarks.circle(
                        row.x(),
                        row.y(),
                        2 * row.sigma(),
                        row.spot.isCrowd() ? OverlayMarks.OFF : OverlayMarks.ON)));
    return circles;
  }

  /** The image without its spots. The background stays, so it is displayed as the image is. */
  public ResultImage residual() {
    return ResultImage.remainder(
        planes.source(),
        new Layout(found.keySet(), planes.shape(), 1),
        (position, step) -> "without " + found.get(position).list().size() + " spots",
        (position, step, job) -> found.get(position).residual(planes.volume(position)));
  }

  private Stream<Row> rows() {
    return found.keySet().stream().flatMap(this::rows);
  }

  private Stream<Row> rows(Position position) {
    return found.get(position).list().stream().map(spot -> new Row(position, spot));
  }

  /** The spots of one region in one plane or volume. */
  private final class Count {
    private final int roi;
    private final Position position;
    private final DoubleSummaryStatistics brightness;
    private final long inCrowds;

    Count(Regions regions, int roi, Position position) {
      this.roi = roi;
      this.position = position;
      Map<Boolean, List<Spot>> byKind =
          rows(position)
              .filter(row -> regions.holds(roi, row))
              .map(row -> row.spot)
              .collect(Collectors.partitioningBy(Spot::isCrowd));
      brightness = byKind.get(false).stream().mapToDouble(Spot::brightness).summaryStatistics();
      inCrowds = byKind.get(true).stream().mapToLong(Spot::count).sum();
    }
  }

  /** A spot, and the plane or volume that it is in. */
  private final class Row implements Place {
    private final Position position;
    private final Spot spot;

    Row(Position position, Spot spot) {
      this.position = position;
      this.spot = spot;
    }

    @Override
    public Position position() {
      return position;
    }

    @Override
    public double x() {
      return spot.x();
    }

    @Override
    public double y() {
      return spot.y();
    }

    @Override
    public double depth() {
      return position.slice() - 1 + spot.z();
    }

    @Override
    public int slice() {
      return position.slice()
          + (int) Math.max(0, Math.min(planes.shape().depth() - 1, Math.round(spot.z())));
    }

    @Override
    public double sigma() {
      return spot.sigma();
    }
  }
}
