/** Whether anything moves between frames, apart from the light. */
@NullMarked
package nekohato.vision.motion;

import org.jspecify.annotations.NullMarked;
