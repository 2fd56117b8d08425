/** What is stored of an event. Every field here is a stored format. */
@NullMarked
package nekohato.event.log;

import org.jspecify.annotations.NullMarked;
