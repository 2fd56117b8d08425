package nekohato.event;

import static java.util.Objects.requireNonNullElse;
import static nekohato.event.EventException.Reason.BAD_SETTING;
import static nekohato.event.EventException.Reason.NAME_CLAIMED;
import static nekohato.event.EventException.Reason.WRONG_ROUND;

import java.util.List;
import nekohato.event.log.EventEntry.ApartSet;
import nekohato.event.log.EventEntry.Claimed;
import nekohato.event.log.EventEntry.Entered;
import nekohato.event.log.EventEntry.Freed;
import nekohato.event.log.EventEntry.PresenceSet;
import nekohato.event.log.EventEntry.RoundOffSet;
import nekohato.people.NameList;
import nekohato.people.Person;
import nekohato.people.Roster;
import nekohato.table.log.Digest;
import org.jspecify.annotations.Nullable;

/** Who is in an event, and which phone is theirs. */
public final class PlayerChanges {
  static final int MAX_PLAYERS = NameList.MAX_NAMES;

  private final Event event;
  private final Roster roster;

  PlayerChanges(Event event, Roster roster) {
    this.event = event;
    this.roster = roster;
  }

  public void enter(EventRequest request, List<Entrant> entrants) {
    request.actor().requireReferee();
    event.inTurn(
        request,
        state -> {
          List<Person> people = Entrant.people(entrants, state.players(), request, roster);
          var entry = new Entered(Entrant.stored(people));
          roster.save(people, event.appending(request, entry));
          event.appended(request, entry);
        });
  }

  public void setPresence(EventRequest request, int player, boolean present) {
    request.actor().requireRefereeOr(player);
    event.inTurn(
        request,
        state -> {
          if (state.player(player).present() != present) {
            event.append(request, new PresenceSet(player, present));
          }
        });
  }

  /** For the next round if {@code round} is null. */
  public void setRoundOff(
      EventRequest request, int player, @Nullable Integer round, boolean off, boolean halfPoint) {
    request.actor().requireRefereeOr(player);
    if (halfPoint) {
      request.actor().requireReferee();
    }
    event.inTurn(
        request,
        state -> {
          int next = state.rounds().size() + 1;
          int which = requireNonNullElse(round, next);
          if (which < next || which > EventSettings.MAX_ROUNDS) {
            throw new EventException(WRONG_ROUND);
          }
          if (halfPoint && !state.settings().format().equals(EventSettings.SWISS)) {
            throw new EventException(BAD_SETTING, "halfPoint");
          }
          event.append(
              request, new RoundOffSet(state.player(player).number(), which, off, halfPoint));
        });
  }

  public void keepApart(EventRequest request, List<List<Integer>> groups) {
    request.actor().requireReferee();
    event.inTurn(
        request,
        state -> {
          List<List<Integer>> checked =
              groups.stream()
                  .map(
                      group ->
                          group.stream()
                              .map(it -> state.player(it).number())
                              .distinct()
                              .sorted()
                              .toList())
                  .filter(group -> group.size() > 1)
                  .distinct()
                  .toList();
          event.append(request, new ApartSet(checked));
        });
  }

  /** Returns the player's token, and the same again for the same key. */
  public String claim(int player, String key) {
    var request = EventRequest.by(Actor.player(player));
    String phone = Digest.of(key);
    event.inTurn(
        request,
        state -> {
          if (state.player(player).claim() == null) {
            event.append(request, new Claimed(player, phone));
          }
        });
    EventState state = event.logged();
    Player.Claim claim = state.player(player).claim();
    return state
        .tokens()
        .of(state.player(player))
        .filter(token -> claim != null && claim.key().equals(phone))
        .orElseThrow(() -> new EventException(NAME_CLAIMED));
  }

  public void free(EventRequest request, int player) {
    request.actor().requireRefereeOr(player);
    event.inTurn(
        request,
        state -> {
          if (state.player(player).claim() != null) {
            event.append(request, new Freed(player));
          }
        });
  }
}
