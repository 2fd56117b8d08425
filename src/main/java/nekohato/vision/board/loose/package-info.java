/** Finds pieces on a bare table, and the rows and columns that they form. */
@NullMarked
package nekohato.vision.board.loose;

import org.jspecify.annotations.NullMarked;
