package nekohato.store;

/**
 * What a backup holds.
 *
 * @param firstStartedAt milliseconds since 1970; 0 if it has no games
 */
public record BackupContents(
    int games, int finished, long firstStartedAt, long lastStartedAt, long bytes) {}
