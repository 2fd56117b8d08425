/** From the cells seen on a table of Dot Neko &amp; Sweets to the moves that were made. */
@NullMarked
package nekohato.neko.infer;

import org.jspecify.annotations.NullMarked;
