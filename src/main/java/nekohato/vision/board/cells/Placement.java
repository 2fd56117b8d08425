package nekohato.vision.board.cells;

import nekohato.vision.board.grid.Homography;

/**
 * Where on a patch the likeliest piece lies.
 *
 * @param onCell from the piece's own cell to the patch's, each with its corners at 0 and 1
 */
public record Placement(Homography onCell, double cost) {}
