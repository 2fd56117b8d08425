/** The labelled photos that teach the reader one box, and their file. */
@NullMarked
package nekohato.vision.board.lesson;

import org.jspecify.annotations.NullMarked;
