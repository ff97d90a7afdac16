package spikecoding.benchmark;

import static spikecoding.Options.mp;
import static spikecoding.Options.mpq;
import static spikecoding.Options.wmp;
import static spikecoding.Options.wmpq;

import java.util.ArrayList;
import java.util.List;
import spikecoding.Options;
import spikecoding.SpikeCoding;
import spikecoding.benchmark.Case.Call;
import spikecoding.benchmark.Case.Route;
import spikecoding.code.SpikeCode;
import spikecoding.dictionary.Recipe;
import spikecoding.grid.Job;
import spikecoding.spots.SpotFinder;
import spikecoding.spots.SpotOptions;

/**
 * All that the benchmark measures, a line each. In the task of a macro or process, <code>{image}
 * </code> is the subject's file, <code>{code}</code> a spike file of it, and <code>{out}</code> an
 * empty folder. A macro has the subject as its current image.
 */
final class Cases {
  private static final String TO_CSV = "encode image={image} save_table={out}/a.csv";
  private static final String TO_SPK = "encode image={image} save_code={out}/a.spk";
  private static final String UNSEEN = "encode show_table=false show_images=false";

  private final List<Case> all = new ArrayList<>();

  private Cases() {}

  static List<Case> of(List<Subject> given) {
    Cases cases = new Cases();
    for (Subject image : given) {
      cases.api(image);
      cases.commands(image);
    }
    cases.sizes();
    cases.growth();
    cases.stacks();
    cases.dataSets();
    cases.spots();
    cases.heap();
    return cases.all;
  }

  private void api(Subject image) {
    encode(image, "MP", mp(), 1000).quick();
    encode(image, "MP", mp(), 10_000).quick();
    encode(image, "MP", mp(), 100_000).quick();
    encode(image, "MP threads=1", mp(), 10_000, Job.QUIET.withThreads(1));
    encode(image, "MP tolerance=0", mp().tolerance(0), 10_000).quick();
    encode(image, "MPq", mpq(), 10_000).quick();
    encode(image, "WMP", wmp(), 10_000).quick();
    encode(image, "WMPq", wmpq(), 10_000).quick();
    encode(image, "Oriented", mp().dictionary(Recipe.ORIENTED), 1000);
    encode(image, "Oriented", mp().dictionary(Recipe.ORIENTED), 10_000).quick();
    encode(image, "MP refit", mp().refit(true), 10_000);
    encode(image, "Oriented WMP", wmp().dictionary(Recipe.ORIENTED), 10_000);
    call(image, "encode bytes=4000", plane -> () -> SpikeCoding.encode(plane, mp().bytes(4000)));
    decode(image, "MP", mp(), 10_000).quick();
    decode(image, "Oriented", mp().dictionary(Recipe.ORIENTED), 10_000);
  }

  private void commands(Subject image) {
    macro(image, "encode spikes=1000");
    macro(image, "encode spikes=10000").quick();
    macro(image, "encode spikes=100000");
    macro(image, "encode method=WMP spikes=10000");
    macro(image, "decode code={code}");
    macro(image, "network spikes=10000");
    macro(image, "network second_layer=true spikes=10000");
    process(image, TO_CSV + " spikes=10000").quick();
    process(image, TO_CSV + " spikes=100000");
    process(image, TO_SPK + " method=WMPq spikes=10000");
    process(image, TO_SPK + " dictionary=Oriented spikes=10000");
    process(image, TO_SPK + " bytes=4000");
    process(image, "decode code={code} save_reconstruction={out}/a.tif").quick();
    process(image, "events code={code} save_events={out}/a.npy");
    process(image, "network image={image} save_table={out}/a.csv spikes=10000");
    process(image, "compare image={image} save_table={out}/a.csv");
  }

  /** Each step has 16 times the pixels and, as far as the range allows, 16 times the spikes. */
  private void sizes() {
    Subject large = Subjects.photographs(2048);
    Subject huge = Subjects.photographs(8192);
    encode(Subjects.photographs(128), "MP", mp(), 1000).quick();
    encode(Subjects.photographs(512), "MP", mp(), 16_000);
    encode(large, "MP", mp(), 1000);
    encode(large, "MP", mp(), 62_500);
    encode(large, "MP", mp(), 256_000);
    encode(large, "MP", mp(), 1_000_000);
    encode(huge, "MP", mp(), 1_000_000);
    encode(Subjects.micrographs(512), "MP", mp(), 10_000).quick();
    encode(Subjects.micrographs(2048), "MP", mp(), 100_000);
    encode(Subjects.noise(512), "MP", mp(), 10_000).quick();
    encode(Subjects.noise(2048), "MP", mp(), 100_000);
    process(large, TO_CSV + " spikes=62500");
    process(huge, TO_SPK + " spikes=1000000");
  }

  /** Each step has ten times the pixels and spikes of the same content. */
  private void growth() {
    encode(Subjects.mirroredCamera(512), "MP", mp(), 10_000);
    encode(Subjects.mirroredCamera(1619), "MP", mp(), 100_000);
    encode(Subjects.mirroredCamera(5120), "MP", mp(), 1_000_000);
  }

  private void stacks() {
    Subject small = Subjects.stack(256, 20);
    Subject stack = Subjects.stack(256, 100);
    Subject volume = Subjects.volume(256, 100);
    macro(small, "encode spikes=1000").quick();
    macro(stack, UNSEEN + " spikes=1000 threads=1");
    macro(stack, UNSEEN + " spikes=1000");
    process(stack, TO_SPK + " spikes=1000");
    process(small, "learn image={image} save_model={out}/a.spm");
    process(small, "learn image={image} atoms=32 save_model={out}/a.spm");
    encode(Subjects.volume(64, 32), "MP", mp(), 1000).quick();
    encode(volume, "MP", mp(), 10_000);
    process(volume, TO_SPK + " in_3d=true spikes=10000");
  }

  /** Many small images, as networks are trained on. */
  private void dataSets() {
    Subject stack = Subjects.stack(32, 10_000);
    encode(Subjects.stack(32, 1000), "MP", mp(), 100).quick();
    encode(stack, "MP", mp(), 100);
    macro(stack, UNSEEN + " spikes=100");
    process(stack, TO_SPK + " spikes=100");
    process(Subjects.folder(32, 10_000), "batch folder={image} output={out} spikes=100");
  }

  private void spots() {
    SpotOptions options = SpotOptions.auto();
    Call find = plane -> () -> SpotFinder.find(SpikeCoding.read(plane), options, Job.QUIET);
    Subject large = Subjects.spots(2048, 10_000);
    call(Subjects.spots(512, 625), "spots", find).quick();
    call(large, "spots", find);
    macro(large, "spots");
    process(large, "spots image={image} save_table={out}/a.csv");
  }

  private void heap() {
    Subject large = Subjects.photographs(2048);
    heap(Subjects.photographs(512), "MP", mp(), 10_000).quick();
    heap(Subjects.photographs(1024), "MP", mp(), 10_000).quick();
    heap(Subjects.photographs(1024), "Oriented", mp().dictionary(Recipe.ORIENTED), 10_000);
    heap(Subjects.photographs(512), "Oriented", mp().dictionary(Recipe.ORIENTED), 1000);
    heap(Subjects.photographs(512), "Oriented WMP", wmp().dictionary(Recipe.ORIENTED), 10_000);
    heap(large, "MP", mp(), 100_000);
    heap(large, "MP tolerance=0", mp().tolerance(0), 10_000);
    heap(large, "MPq", mpq(), 100_000);
    heap(large, "WMP", wmp(), 100_000);
    heap(Subjects.photographs(8192), "MP", mp(), 100_000);
    heap(Subjects.volume(256, 100), "MP", mp(), 1000);
  }

  private Case encode(Subject subject, String variant, Options options, int spikes) {
    return encode(subject, variant, options, spikes, Job.QUIET);
  }

  private Case encode(Subject subject, String variant, Options options, int spikes, Job job) {
    Options limited = options.spikes(spikes);
    return call(
        subject,
        task("encode", variant, spikes),
        plane -> () -> SpikeCoding.encode(plane, limited, job));
  }

  private Case decode(Subject subject, String variant, Options options, int spikes) {
    return call(
        subject,
        task("decode", variant, spikes),
        plane -> {
          SpikeCode code = SpikeCoding.encode(plane, options.spikes(spikes));
          return () -> SpikeCoding.decode(code);
        });
  }

  /** Any other use of the API. */
  private Case call(Subject subject, String task, Call call) {
    return add(new Case(Route.API, subject, task, call, null));
  }

  private Case macro(Subject subject, String task) {
    return add(new Case(Route.MACRO, subject, task, null, null));
  }

  private Case process(Subject subject, String task) {
    return add(new Case(Route.PROCESS, subject, task, null, null));
  }

  private Case heap(Subject subject, String variant, Options options, int spikes) {
    String task = task("encode", variant, spikes);
    return add(new Case(Route.HEAP, subject, task, null, options.spikes(spikes)));
  }

  private Case add(Case added) {
    all.add(added);
    return added;
  }

  static String task(String verb, String variant, int spikes) {
    return verb + " " + variant + " spikes=" + spikes;
  }
}
