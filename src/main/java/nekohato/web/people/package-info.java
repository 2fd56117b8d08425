/** The routes of the roster and the ranking. */
@NullMarked
package nekohato.web.people;

import org.jspecify.annotations.NullMarked;
