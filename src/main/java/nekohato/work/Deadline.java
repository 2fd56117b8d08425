package nekohato.work;

/** Tells a running job when to stop. Cheap enough to ask many times a millisecond. */
@FunctionalInterface
public interface Deadline {
  /** Whether the lane's time is up, the job was cancelled, or the service is stopping. */
  boolean hasPassed();
}
