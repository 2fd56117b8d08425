/** The computer that runs the service: its clock, power, screen and health. */
@NullMarked
package nekohato.host;

import org.jspecify.annotations.NullMarked;
