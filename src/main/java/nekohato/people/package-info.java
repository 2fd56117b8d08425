/** The roster: who the names in the records are. */
@NullMarked
package nekohato.people;

import org.jspecify.annotations.NullMarked;
