package flatshade.web.online.menus;

import flatshade.engine.messages.Messages;
import flatshade.net.Lobby;
import flatshade.net.Person;
import flatshade.web.dom.El;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of people that is written over in place, since it changes with every ping. */
public final class PersonList {
  private final El parent;
  private final Messages words;
  private final List<PersonLine> lines = new ArrayList<>();

  public PersonList(El parent, Messages words) {
    this.parent = parent;
    this.words = words;
  }

  public void show(List<Person> people, Lobby lobby, @Nullable Person me) {
    while (lines.size() < people.size()) {
      lines.add(new PersonLine(parent, words));
    }
    for (int i = 0; i < lines.size(); i++) {
      if (i < people.size()) {
        lines.get(i).show(people.get(i), lobby, people.get(i).equals(me));
      } else {
        lines.get(i).line.show(false);
      }
    }
  }
}
