/** Reads ordinary dice from one picture. {@link DiceReader} names the steps. */
@NullMarked
package nekohato.vision.dice;

import org.jspecify.annotations.NullMarked;
