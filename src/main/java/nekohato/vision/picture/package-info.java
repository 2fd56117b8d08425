/** Untrusted picture files as pixels. */
@NullMarked
package nekohato.vision.picture;

import org.jspecify.annotations.NullMarked;
