package nekohato.vision.board.cells;

import java.util.List;

/**
 * What a cell may hold.
 *
 * @param candidates best first, where the empty string is no piece; none if nothing taught fits
 * @param gain what brings the cell into the lesson's light
 */
public record Naming(List<String> candidates, boolean sure, Gain gain) {}
