package nekohato.vision.board;

/** What a person could do better about a picture. */
public enum PictureFault {
  GLARE,
  BLUR,
  TOO_FAR,
  TOO_SLANTED
}
