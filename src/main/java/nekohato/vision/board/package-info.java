/** Reads the pieces on a board or a table from a picture, as a lesson taught them. */
@NullMarked
package nekohato.vision.board;

import org.jspecify.annotations.NullMarked;
