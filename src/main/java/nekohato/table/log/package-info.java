/** The stored format of a table: its log's entries, its summary, and their one codec. */
@NullMarked
package nekohato.table.log;

import org.jspecify.annotations.NullMarked;
