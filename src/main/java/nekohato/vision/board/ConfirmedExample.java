package nekohato.vision.board;

import java.awt.image.BufferedImage;
import nekohato.vision.board.lesson.LessonPhoto;

/** One more photo for a lesson: a small picture of one cell, and what a person said it holds. */
public record ConfirmedExample(LessonPhoto photo, BufferedImage picture) {}
