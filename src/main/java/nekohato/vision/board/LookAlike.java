package nekohato.vision.board;

/** Two pieces that the reader will often have to ask about. */
public record LookAlike(String first, String second) {}
