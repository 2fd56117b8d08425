/** Cells, and where they lie in a picture. */
@NullMarked
package nekohato.vision.board.grid;

import org.jspecify.annotations.NullMarked;
