package nekohato.store;

/**
 * One change to a table.
 *
 * @param body means nothing to the store
 */
public record LogRow(long revision, String body) {}
