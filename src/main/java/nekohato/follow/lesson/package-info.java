/** The lessons that owners have taught, as they are stored and passed on. */
@NullMarked
package nekohato.follow.lesson;

import org.jspecify.annotations.NullMarked;
