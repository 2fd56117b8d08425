/** Dot Neko &amp; Sweets as the API and the terminal show it. */
@NullMarked
package nekohato.neko.view;

import org.jspecify.annotations.NullMarked;
