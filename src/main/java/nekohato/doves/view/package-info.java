/** Tokyo Doves as the API and the terminal show it. */
@NullMarked
package nekohato.doves.view;

import org.jspecify.annotations.NullMarked;
