/** The streams that keep phones up to date. */
@NullMarked
package nekohato.web.live;

import org.jspecify.annotations.NullMarked;
