package nekohato.event.log;

/** What lists an event without reading its log. */
public record StoredListing(
    String id, String title, String game, String status, int round, int players, long createdAt) {}
