package spikecoding.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * How a long computation runs: on how many threads, who hears of its progress, and when it gives
 * up. None of these changes a result. Immutable.
 */
public final class Job {
  /** Uses every processor, tells nobody and is never cancelled. */
  public static final Job QUIET = new Job(0, fraction -> {}, () -> false);

  private final int threads;
  private final DoubleConsumer listener;
  private final BooleanSupplier cancelled;

  /**
   * Both callbacks may be called from any thread, and often.
   *
   * @param threads the most threads to use, or 0 for one a processor
   * @param listener hears the fraction done, from 0 to 1
   * @param cancelled once true, the computation throws {@link CancellationException}
   */
  public Job(int threads, DoubleConsumer listener, BooleanSupplier cancelled) {
    this.threads = threads > 0 ? threads : Runtime.getRuntime().availableProcessors();
    this.listener = listener;
    this.cancelled = cancelled;
  }

  public int threads() {
    return threads;
  }

  public Job withThreads(int count) {
    return new Job(count, listener, cancelled);
  }

  /** The job of a step that takes this job's progress from one fraction to another. */
  public Job part(double from, double to) {
    return new Job(threads, fraction -> listener.accept(from + fraction * (to - from)), cancelled);
  }

  /** The job of a step whose progress is not worth telling. */
  public Job silent() {
    return new Job(threads, fraction -> {}, cancelled);
  }

  public void report(double fraction) {
    checkCancelled();
    listener.accept(fraction);
  }

  public void checkCancelled() {
    if (cancelled.getAsBoolean()) {
      throw new CancellationException();
    }
  }

  /** Works on independent items, and returns the results in their order. */
  public <T, R> List<R> map(List<T> items, Function<T, R> work) {
    List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    forEach(items.size(), i -> results.set(i, work.apply(items.get(i))));
    return results;
  }

  /** Runs independent tasks, numbered from 0, and returns when none is still running. */
  public void forEach(int tasks, IntConsumer task) {
    AtomicInteger next = new AtomicInteger();
    Throwable[] failure = new Throwable[1];
    IntStream.range(0, Math.min(threads, tasks))
        .parallel()
        .forEach(
            worker -> {
              try {
                for (int i = next.getAndIncrement(); i < tasks; i = next.getAndIncrement()) {
                  checkCancelled();
                  task.accept(i);
                }
              } catch (RuntimeException | Error e) {
                // A stream would rethrow a copy, with another message, before the others finish.
                next.set(tasks);
                failure[0] = e;
              }
            });
    if (failure[0] instanceof Error) {
      throw (Error) failure[0];
    }
    if (failure[0] != null) {
      throw (RuntimeException) failure[0];
    }
  }
}
