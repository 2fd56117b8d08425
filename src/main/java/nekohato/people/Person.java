package nekohato.people;

/**
 * Somebody on the roster.
 *
 * @param note tells namesakes apart; may be empty
 */
public record Person(String id, String name, String note) {}
