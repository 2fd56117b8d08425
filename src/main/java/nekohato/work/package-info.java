/** The one queue for heavy work, which keeps it within the machine's cores and memory. */
@NullMarked
package nekohato.work;

import org.jspecify.annotations.NullMarked;
