/** A live event: its log, its tables and its calls. */
@NullMarked
package nekohato.event;

import org.jspecify.annotations.NullMarked;
