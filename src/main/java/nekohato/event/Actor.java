package nekohato.event;

import static nekohato.event.EventException.Reason.NOT_YOUR_TABLE;
import static nekohato.event.EventException.Reason.ORGANISER_ONLY;
import static nekohato.event.EventException.Reason.REFEREE_ONLY;

/**
 * Who asks.
 *
 * @param player a starting number; 0 for the organiser and the other referees
 */
public record Actor(String role, int player) {
  public static final Actor ORGANISER = new Actor("organiser", 0);
  public static final Actor REFEREE = new Actor("referee", 0);

  public static Actor player(int number) {
    return new Actor("player", number);
  }

  public boolean isReferee() {
    return player == 0;
  }

  public void requireOrganiser() {
    if (!equals(ORGANISER)) {
      throw new EventException(ORGANISER_ONLY);
    }
  }

  void requireReferee() {
    requireRefereeOr(0);
  }

  void requireRefereeOr(int number) {
    if (!isReferee() && player != number) {
      throw new EventException(REFEREE_ONLY);
    }
  }

  void requireAt(Match match) {
    if (!isReferee() && !match.players().contains(player)) {
      throw new EventException(NOT_YOUR_TABLE);
    }
  }
}
