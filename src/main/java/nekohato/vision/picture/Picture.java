package nekohato.vision.picture;

import java.awt.image.BufferedImage;

/**
 * A decoded file, the right way up.
 *
 * @param step how many of the file's pixels each of these stands for, along one side
 */
public record Picture(BufferedImage pixels, int step) {}
