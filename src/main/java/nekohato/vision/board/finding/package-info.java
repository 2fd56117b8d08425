/** Finds where a taught board lies in a picture. */
@NullMarked
package nekohato.vision.board.finding;

import org.jspecify.annotations.NullMarked;
