package nekohato.web.archive;

import static nekohato.table.TableException.Reason.ALREADY_STORED;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import nekohato.game.Message;
import nekohato.game.UnreadableException;
import nekohato.table.Creation;
import nekohato.table.NewTable;
import nekohato.table.RefusedException;
import nekohato.table.TableException;
import nekohato.text.Language;
import nekohato.web.http.Api;
import nekohato.web.http.Routes;
import nekohato.work.Lane;

/** Takes in one record, or the zip of all games. No game is stored twice, and no link is given. */
public final class ImportRoutes implements Routes {
  private static final int MAX_FAILURES = 100;

  private final Api api;

  private record Failure(String name, String message, Message translations) {}

  private record Imported(int imported, int known, List<Failure> failed, boolean complete) {}

  public ImportRoutes(Api api) {
    this.api = api;
  }

  @Override
  public void register(RoutesConfig routes) {
    routes.post("/api/import", this::receive);
  }

  private void receive(Context context) throws IOException {
    var how = new Creation(null, api.shareOf(context), true, null, false);
    context.json(
        api.work()
            .run(
                Lane.EXPORT,
                0,
                deadline -> {
                  try (var records = new UploadedRecords(api.tables().store().newDraft())) {
                    records.read(new BufferedInputStream(context.req().getInputStream()));
                    return store(records, how, Api.language(context));
                  }
                }));
  }

  private Imported store(UploadedRecords records, Creation how, Language language)
      throws IOException {
    int imported = 0;
    int known = 0;
    List<Failure> failed = new ArrayList<>();
    List<UploadedRecords.File> files = records.oldestFirst();
    for (UploadedRecords.File file : files) {
      Message problem = null;
      try {
        api.withRecord(
            records.content(file),
            it -> api.tables().create(NewTable.of(file.identified(it)), how));
        imported++;
      } catch (UnreadableException e) {
        problem = e.problem();
      } catch (RefusedException e) {
        problem = Message.of("game.on-line", e.line(), e.refusal().message());
      } catch (TableException e) {
        if (e.reason() == ALREADY_STORED) {
          known++;
        } else {
          problem = e.problem();
        }
      }
      if (problem != null) {
        failed.add(new Failure(file.name(), language.say(problem), problem));
      }
      if (failed.size() == MAX_FAILURES) {
        break;
      }
    }
    return new Imported(imported, known, failed, imported + known + failed.size() == files.size());
  }
}
