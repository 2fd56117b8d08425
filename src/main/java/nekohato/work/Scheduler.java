package nekohato.work;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Decides which jobs may run: by lane, then in order of arrival, within the memory budget. */
final class Scheduler {
  /** One job's place. Tickets are told apart by identity. */
  static final class Ticket {
    private final Lane lane;
    private final long bytes;
    private final Consumer<Ticket> start;

    /** {@code start} is called under the scheduler's lock, so it must not block. */
    Ticket(Lane lane, long bytes, Consumer<Ticket> start) {
      this.lane = lane;
      this.bytes = bytes;
      this.start = start;
    }
  }

  private final int cores;
  private final long budget;
  private final List<Ticket> waiting = new ArrayList<>();
  private final List<Ticket> running = new ArrayList<>();

  Scheduler(int cores, long budget) {
    this.cores = cores;
    this.budget = budget;
  }

  synchronized void enter(Ticket ticket) {
    waiting.add(ticket);
    waiting.sort(Comparator.comparing(other -> other.lane));
    startWhatFits();
    if (count(waiting, ticket.lane) > ticket.lane.mostWaiting()) {
      withdraw(ticket);
      throw new BusyException();
    }
  }

  /** Gives up a place in the queue. A job that has started keeps its memory until it leaves. */
  synchronized void withdraw(Ticket ticket) {
    if (waiting.remove(ticket)) {
      startWhatFits();
    }
  }

  synchronized void leave(Ticket ticket) {
    waiting.remove(ticket);
    running.remove(ticket);
    startWhatFits();
  }

  private void startWhatFits() {
    Set<Lane> blocked = EnumSet.noneOf(Lane.class);
    boolean memoryAwaited = false;
    for (Ticket next : List.copyOf(waiting)) {
      if (blocked.contains(next.lane)
          || count(running, next.lane) >= next.lane.mostRunning(cores)) {
        continue;
      }
      // Small jobs must not keep overtaking a large one that waits for memory.
      if (next.bytes > 0 && (memoryAwaited || !fits(next))) {
        memoryAwaited = true;
        blocked.add(next.lane);
      } else {
        waiting.remove(next);
        running.add(next);
        next.start.accept(next);
      }
    }
  }

  /** A job that is larger than the whole budget runs alone. */
  private boolean fits(Ticket next) {
    long used = running.stream().mapToLong(ticket -> ticket.bytes).sum();
    return used == 0 || used + next.bytes <= budget;
  }

  private static long count(List<Ticket> tickets, Lane lane) {
    return tickets.stream().filter(ticket -> ticket.lane == lane).count();
  }
}
