package nekohato.work;

/** There is no place or memory for a job now. Nothing was done, and it may be asked for again. */
public final class BusyException extends RuntimeException {
  BusyException() {
    super("The work queue is full", null, false, false);
  }
}
