/** Which table each die belongs to, and how its faces become that table's rolls. */
@NullMarked
package nekohato.table.devices;

import org.jspecify.annotations.NullMarked;
