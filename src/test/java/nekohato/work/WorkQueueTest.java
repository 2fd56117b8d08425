package nekohato.work;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkQueueTest {
  private static final long MB = 1 << 20;

  private final AtomicLong nanos = new AtomicLong();
  private final WorkQueue work = new WorkQueue(4, 128 * MB, nanos::get);
  private final List<String> started = new ArrayList<>();
  private final Scheduler scheduler = new Scheduler(4, 64);

  @Test
  void jobsWaitForMemoryAndTheEarlierLaneGoesFirst() {
    var picture = enter("picture", Lane.PICTURE, 48);
    var study = enter("study", Lane.STUDY, 40);
    var record = enter("record", Lane.RECORD, 30);
    enter("hint", Lane.TABLE, 0);
    enter("small study", Lane.STUDY, 1);
    assertThat(started).containsExactly("picture", "hint");

    scheduler.leave(picture);
    assertThat(started).endsWith("hint", "record");
    scheduler.leave(record);
    assertThat(started).endsWith("study", "small study");

    enter("larger than the budget", Lane.PICTURE, 100);
    scheduler.leave(study);
    assertThat(started).hasSize(5);
  }

  @Test
  void aFullLaneRefusesAndACancelledJobFreesItsPlace() {
    var release = new CountDownLatch(1);
    List<CompletableFuture<Boolean>> jobs =
        Stream.generate(() -> work.submit(Lane.RECORD, 0, end -> release.await(600, SECONDS)))
            .limit(1 + Lane.RECORD.mostWaiting())
            .toList();
    assertThatThrownBy(() -> work.run(Lane.RECORD, 0, end -> 1)).isInstanceOf(BusyException.class);

    jobs.get(1).cancel(false);
    CompletableFuture<Integer> next = work.submit(Lane.RECORD, 500 * MB, end -> 2);
    release.countDown();

    assertThat(next.join()).isEqualTo(2);
  }

  @Test
  void aDeadlinePassesWithTheLanesTimeOrOnCancelling() throws InterruptedException {
    Deadline timed = work.run(Lane.TABLE, 0, end -> work.run(Lane.TABLE, 0, inner -> inner));
    assertThat(timed.hasPassed()).isFalse();
    nanos.addAndGet(Lane.TABLE.limit().toNanos() + 1);
    assertThat(timed.hasPassed()).isTrue();

    var given = new CompletableFuture<Deadline>();
    var release = new CountDownLatch(1);
    var job = work.submit(Lane.STUDY, 0, end -> given.complete(end) && release.await(600, SECONDS));
    assertThat(given.join().hasPassed()).isFalse();
    job.cancel(false);
    assertThat(given.join().hasPassed()).isTrue();
    release.countDown();
  }

  @Test
  void transfersShareAFifthOfTheHeap() {
    try (Reservation first = work.reserve(20 * MB)) {
      assertThatThrownBy(() -> work.reserve(6 * MB)).isInstanceOf(BusyException.class);
      first.add(5 * MB);
    }
    work.reserve(25 * MB).close();
  }

  private Scheduler.Ticket enter(String name, Lane lane, long bytes) {
    var ticket = new Scheduler.Ticket(lane, bytes, it -> started.add(name));
    scheduler.enter(ticket);
    return ticket;
  }
}
