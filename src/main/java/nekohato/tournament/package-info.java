/**
 * Pairing, seating and standings. Pure: players are their starting numbers, and no game is known.
 */
@NullMarked
package nekohato.tournament;

import org.jspecify.annotations.NullMarked;
