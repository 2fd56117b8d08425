package nekohato.web.analysis;

import io.javalin.http.Context;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;
import nekohato.analysis.Proofs;
import nekohato.analysis.Solver;
import nekohato.game.Message;
import nekohato.web.http.ApiException;
import nekohato.work.BusyException;
import nekohato.work.Lane;
import nekohato.work.WorkQueue;
import org.jspecify.annotations.Nullable;

/** Answers requests from the work queue. No HTTP thread waits for a search. */
final class Jobs {
  private static final String NAME = "[\\w-]{1,64}";

  private static final int STUDY_PROOF_KILOBYTES = 2048;
  private static final int TABLE_PROOF_KILOBYTES = 512;

  /** Its proofs, and the longest review as a tree of JSON. */
  private static final long STUDY_BYTES = 8 << 20;

  private final WorkQueue work;
  private final Map<String, CompletableFuture<?>> named = new ConcurrentHashMap<>();

  Jobs(WorkQueue work) {
    this.work = work;
  }

  /** The client may give the job a {@code name} of its own, by which to cancel it. */
  void answer(Context context, Lane lane, @Nullable String name, Function<Solver, Object> search) {
    if (name != null && (!name.matches(NAME) || named.containsKey(name))) {
      throw ApiException.badField("job");
    }
    CompletableFuture<Object> answer = submit(context, lane, search);
    if (name != null) {
      named.put(name, answer);
      var unused = answer.whenComplete((body, failure) -> named.remove(name, answer));
    }
    // A slow phone must hold up an HTTP thread while it reads, and not the searcher.
    Executor http = task -> context.req().getAsyncContext().start(task);
    context.future(
        () ->
            answer.handleAsync(
                (body, failure) -> {
                  if (failure != null) {
                    throw explained(failure);
                  }
                  return context.json(body);
                },
                http));
  }

  /** A job that is over, or was never there, needs no cancelling. */
  void cancel(String name) {
    CompletableFuture<?> answer = named.get(name);
    if (answer != null) {
      answer.cancel(false);
    }
  }

  static ApiException problem(int status, String reason) {
    return new ApiException(status, reason, Message.of("analysis." + reason));
  }

  private CompletableFuture<Object> submit(
      Context context, Lane lane, Function<Solver, Object> search) {
    boolean study = lane == Lane.STUDY;
    int kilobytes = study ? STUDY_PROOF_KILOBYTES : TABLE_PROOF_KILOBYTES;
    try {
      return work.submit(
          lane,
          study ? STUDY_BYTES : 0,
          deadline -> search.apply(Solver.until(deadline::hasPassed, new Proofs(kilobytes))));
    } catch (BusyException full) {
      context.header("Retry-After", "5");
      throw problem(429, "analysis-busy");
    }
  }

  private static RuntimeException explained(Throwable failure) {
    return failure instanceof CancellationException
        ? problem(409, "analysis-stopped")
        : new IllegalStateException("A search failed", failure);
  }
}
