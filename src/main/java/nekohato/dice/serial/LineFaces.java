package nekohato.dice.serial;

import java.util.List;

/**
 * The faces on one line.
 *
 * @param die which die of a throw this is, from 1, when the line holds one of several; else 0
 * @param label whatever else tells this line from another with the same faces, such as a colour
 */
record LineFaces(List<Integer> faces, int die, String label) {}
