/** The routes of a table. */
@NullMarked
package nekohato.web.table;

import org.jspecify.annotations.NullMarked;
