package nekohato.vision.board.cells;

import java.util.List;

/**
 * What a cell may hold.
 *
 * @param candidates best first, where the empty string is no piece; none if nothing taught fits
 */
public record Naming(List<String> candidates, boolean sure) {}
