package nekohato.web.people;

import java.util.List;
import java.util.Map;
import nekohato.game.Message;
import nekohato.people.Person;
import nekohato.web.http.ApiException;

/** A person, with those who were merged into them. */
record PersonView(String id, String name, String note, List<Named> merged) {
  record Named(String id, String name) {
    static Named of(Person person) {
      return new Named(person.id(), person.name());
    }
  }

  static PersonView of(Person person, Map<String, List<Person>> merged) {
    List<Named> others =
        merged.getOrDefault(person.id(), List.of()).stream().map(Named::of).toList();
    return new PersonView(person.id(), person.name(), person.note(), others);
  }

  static ApiException unknown() {
    return new ApiException(404, "unknown-person", Message.of("people.unknown-person"));
  }
}
