/** The routes and views of events. */
@NullMarked
package nekohato.web.events;

import org.jspecify.annotations.NullMarked;
