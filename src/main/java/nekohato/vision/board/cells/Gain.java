package nekohato.vision.board.cells;

/** What each channel is multiplied by, to bring a picture into the light of the lesson. */
record Gain(double red, double green, double blue) {
  static final Gain NONE = new Gain(1, 1, 1);

  double of(int channel) {
    return channel == 0 ? red : channel == 1 ? green : blue;
  }
}
