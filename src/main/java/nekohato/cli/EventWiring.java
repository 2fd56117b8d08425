package nekohato.cli;

import java.util.List;
import nekohato.event.Events;
import nekohato.people.Roster;
import nekohato.web.analysis.AnalysisRoutes;
import nekohato.web.events.EventRoutes;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;
import nekohato.web.people.PeopleRoutes;
import nekohato.web.people.RankingRoutes;
import nekohato.web.people.RosterLookup;
import org.jspecify.annotations.Nullable;

/** People and events, and the analysis that an event can shut. */
final class EventWiring implements Wiring {
  private @Nullable Events events;

  @Override
  public List<Routes> connect(Api api) {
    Roster roster = RosterLookup.connect(api.tables());
    var opened = new Events(api.tables(), roster, System::nanoTime);
    events = opened;
    return List.of(
        new PeopleRoutes(api, roster),
        new RankingRoutes(api, roster, opened::reportedPlaces),
        new EventRoutes(api, opened, roster),
        new AnalysisRoutes(api, opened::isAnalysisShut));
  }

  @Override
  public void close() {
    if (events != null) {
      events.close();
    }
  }
}
