package nekohato.table.log;

/** A stored entry that is damaged, or that a later release wrote. It never quotes the entry. */
public final class UnknownEntryException extends RuntimeException {
  public UnknownEntryException(String fault) {
    super(fault);
  }
}
