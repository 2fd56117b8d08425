package nekohato.work;

import java.time.Duration;

/** A kind of heavy work. When memory is short, the earlier lanes go first. */
public enum Lane {
  /** A short search that somebody at a table waits for: a hint, the opponent, missed moves. */
  TABLE(3, 16, Duration.ofMillis(500)),
  /** Reading, replaying or writing one long record. */
  RECORD(1, 8, Duration.ofSeconds(60)),
  /** Decoding and reading a photo or a camera's frame. */
  PICTURE(1, 12, Duration.ofSeconds(30)),
  /** Going through every game. It lasts as long as its download, so none waits. */
  EXPORT(3, 0, Duration.ofHours(1)),
  /** Reviews, positions and puzzles. */
  STUDY(3, 8, Duration.ofSeconds(10));

  private final int mostRunning;
  private final int mostWaiting;
  private final Duration limit;

  Lane(int mostRunning, int mostWaiting, Duration limit) {
    this.mostRunning = mostRunning;
    this.mostWaiting = mostWaiting;
    this.limit = limit;
  }

  /** One core is left for the tables in play. An export mostly waits for the network. */
  int mostRunning(int cores) {
    return this == EXPORT ? mostRunning : Math.max(1, Math.min(cores - 1, mostRunning));
  }

  int mostWaiting() {
    return mostWaiting;
  }

  Duration limit() {
    return limit;
  }
}
