/** Follows a game through a fixed camera. It knows no game. */
@NullMarked
package nekohato.follow;

import org.jspecify.annotations.NullMarked;
