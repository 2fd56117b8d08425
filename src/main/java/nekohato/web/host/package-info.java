/** The routes of the host itself. */
@NullMarked
package nekohato.web.host;

import org.jspecify.annotations.NullMarked;
