/** The host's camera, whose frames serve the dice tray and the board alike. */
@NullMarked
package nekohato.vision.camera;

import org.jspecify.annotations.NullMarked;
