package nekohato.neko;

/**
 * What one seat holds. Hands are secret, so only their size is known.
 *
 * @param hand means little unless the game {@link NekoGame#isCounted}
 * @param drawn how many chips they were dealt or told to draw, in all
 * @param cats how many they caught, of which {@code redCats} had a red frame
 * @param yellowCans how many of the cans that they used had yellow corners
 * @param left whether they have left the game
 */
public record Player(
    Seat seat, int hand, int drawn, int cats, int redCats, int yellowCans, boolean left) {
  static Player dealt(Seat seat, int chips) {
    return new Player(seat, chips, chips, 0, 0, 0, false);
  }

  Player holding(int chips) {
    return new Player(seat, chips, drawn, cats, redCats, yellowCans, left);
  }

  Player drawing() {
    return new Player(seat, hand + 1, drawn + 1, cats, redCats, yellowCans, left);
  }

  Player withCatch(int caught, int red, int yellow) {
    return new Player(seat, hand, drawn, caught, red, yellow, left);
  }

  Player catching(Cat cat, boolean yellowCan) {
    return withCatch(cats + 1, redCats + (cat.red() ? 1 : 0), yellowCans + (yellowCan ? 1 : 0));
  }

  Player leaving() {
    return new Player(seat, 0, drawn, cats, redCats, yellowCans, true);
  }
}
