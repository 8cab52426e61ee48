package flatshade.web.shell;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.Spelling;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import java.util.ArrayList;
import java.util.List;

/** Finds the parameters that a game has started in spite of. */
final class ParameterCheck {
  /** What is probably a mistake. */
  final List<Message> warnings = new ArrayList<>();

  /** Names like none of ours, such as those that other sites add to a link. */
  final List<Message> strangers = new ArrayList<>();

  private final Setup setup;
  private final List<Parameter> known;

  /**
   * @param foreign names that only another game knows
   */
  ParameterCheck(Setup setup, List<Parameter> known, List<String> foreign) {
    this.setup = setup;
    this.known = known;
    List<String> names = new ArrayList<>();
    for (Parameter parameter : known) {
      names.add(parameter.name());
    }
    for (String name : setup.names()) {
      if (names.contains(name)) {
        check(known.get(names.indexOf(name)));
      } else if (foreign.contains(name)) {
        warnings.add(unused(name));
      } else {
        String meant = Spelling.nearest(name, names);
        if (meant.isEmpty()) {
          strangers.add(Message.of("shell.parameters.unknown", name));
        } else {
          warnings.add(Message.of("shell.parameters.misspelt", name, meant));
        }
      }
    }
  }

  private void check(Parameter parameter) {
    try {
      if (!parameter.values().isEmpty()) {
        setup.choice(parameter.name(), "", parameter.values());
      }
      if (!parameter.used()) {
        warnings.add(unused(parameter.name()));
      }
    } catch (BadInput wrong) {
      warnings.add(wrong.reason());
    }
  }

  /** The value may be right, and under the wrong name. */
  private Message unused(String name) {
    String value = setup.text(name, "");
    for (Parameter other : known) {
      if (other.used() && other.values().contains(Names.fold(value))) {
        return Message.of("shell.parameters.misplaced", name, value, other.name());
      }
    }
    return Message.of("shell.parameters.unused", name, value);
  }
}
