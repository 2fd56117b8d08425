package nekohato.store;

import org.jspecify.annotations.Nullable;

/**
 * Where a table came from. It never changes.
 *
 * @param identity the game's id, which an imported record brings with it
 * @param key a digest of the key that it was created under
 * @param request a digest of what was asked under that key
 * @param creator the network address whose share it counts against
 * @param weight how much of that share it takes
 */
public record TableOrigin(
    String identity,
    @Nullable String event,
    @Nullable String key,
    @Nullable String request,
    @Nullable String creator,
    int weight) {}
