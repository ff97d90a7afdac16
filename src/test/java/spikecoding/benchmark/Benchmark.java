package spikecoding.benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.Statistics;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spikecoding.benchmark.Case.Route;
import spikecoding.imagej.ImageFiles;

/** The entry point of target/benchmark.jar, which measures the {@link Cases}. */
@Command(
    name = "java -jar target/benchmark.jar",
    sortOptions = false,
    usageHelpWidth = 100,
    description = "Measures time and memory on the Java that runs it, and prints Markdown.")
public final class Benchmark implements Callable<Integer> {
  private static final File APP = new File("target", "spike-coding-app.jar");
  private static final int PROCESS_RUNS = 7;
  private static final int LARGE_PROCESS_RUNS = 2;

  @Parameters(
      paramLabel = "IMAGE",
      description = "Images, or folders of them. Default: sample-data/camera.png.")
  private List<File> images = Collections.singletonList(new File("sample-data", "camera.png"));

  @Option(names = "--full", description = "Runs every case, instead of a quick selection.")
  private boolean full;

  @Option(
      names = "--only",
      paramLabel = "REGEX",
      description = "Runs every case whose name has a match, such as 'api camera.* spikes=1000$'.")
  private Pattern only;

  @Option(names = "--list", description = "Prints the names of the chosen cases, and runs none.")
  private boolean list;

  @Option(
      names = "--spots",
      paramLabel = "FOLDER",
      description = "Instead scores the spot finder on labelled images, and on simulations.")
  private File spots;

  @Option(
      names = "--radius",
      paramLabel = "NAME=PIXELS",
      split = ",",
      description = "For --spots, how near a label a spot of an image must be. Default: 2.")
  private Map<String, Double> radii = new HashMap<>();

  @Mixin private Reference reference = new Reference();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  private boolean help;

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    System.exit(new CommandLine(new Benchmark()).execute(args));
  }

  /** Returns the exit status: 1 if any case failed, or none could be run. */
  @Override
  public Integer call() throws InterruptedException {
    try {
      if (spots != null) {
        SpotAccuracy.print(spots, radii);
        SpotSimulations.print();
        return 0;
      }
      List<Case> cases = chosen();
      if (list) {
        cases.forEach(task -> System.out.println(task.name()));
        return 0;
      }
      return measure(cases) ? 0 : 1;
    } catch (IOException e) {
      System.err.println(e.getMessage());
      return 1;
    }
  }

  private List<Case> chosen() throws IOException {
    if (!APP.isFile()) {
      throw new IOException(
          "There is no " + APP + ". Run this in the checkout, after mvn package.");
    }
    List<Subject> given = new ArrayList<>();
    for (File named : images) {
      for (File file : named.isDirectory() ? ImageFiles.list(named) : Arrays.asList(named)) {
        given.add(Subject.given(file));
      }
    }
    List<Case> cases =
        Cases.of(given).stream()
            .filter(
                task -> only == null ? full || task.isQuick() : only.matcher(task.name()).find())
            .collect(Collectors.toList());
    if (cases.isEmpty()) {
      throw new IOException("No case matches " + only + ". See --full --list.");
    }
    return cases;
  }

  /** Returns whether all went well. One failure does not stop the others. */
  private boolean measure(List<Case> cases) throws IOException, InterruptedException {
    Report report = new Report(System.out, reference.isGiven());
    report.machine();
    boolean allWell = true;
    for (Case task : cases) {
      try {
        task.makeFiles();
        if (task.route == Route.HEAP) {
          report.heap(task, PeakHeap.measure(task));
        } else {
          Statistics times = task.route == Route.PROCESS ? cold(task) : Warm.measure(task);
          report.time(task, times, reference.isGiven() ? reference.time(task) : Double.NaN);
        }
      } catch (IOException | IllegalArgumentException e) {
        System.err.println(task.name() + " failed: " + e.getMessage());
        allWell = false;
      }
      deleteOutput();
    }
    return allWell;
  }

  /** Milliseconds from the start of the app to its end. */
  private static Statistics cold(Case task) throws IOException, InterruptedException {
    ListStatistics times = new ListStatistics();
    for (int run = task.isLarge() ? LARGE_PROCESS_RUNS : PROCESS_RUNS; run > 0; run--) {
      List<String> arguments = new ArrayList<>(Arrays.asList("-jar", APP.getPath()));
      for (String word : task.words()) {
        arguments.add(word.contains("=") ? "--" + word : word);
      }
      times.addValue(Child.java(arguments).milliseconds);
    }
    return times;
  }

  private static void deleteOutput() throws IOException {
    if (Case.OUTPUT.exists()) {
      try (Stream<Path> paths = Files.walk(Case.OUTPUT.toPath())) {
        paths.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }
}
