/** The route that works out missed moves. */
@NullMarked
package nekohato.web.infer;

import org.jspecify.annotations.NullMarked;
