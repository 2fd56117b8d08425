/** Names what lies on each cell, by fitting the lesson's examples to it. */
@NullMarked
package nekohato.vision.board.cells;

import org.jspecify.annotations.NullMarked;
