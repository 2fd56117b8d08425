/** Pictures as numbers, seen from any point of view. */
@NullMarked
package nekohato.vision.board.image;

import org.jspecify.annotations.NullMarked;
