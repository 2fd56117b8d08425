/** The routes for lessons, photos of a board, and following by camera. */
@NullMarked
package nekohato.web.board;

import org.jspecify.annotations.NullMarked;
