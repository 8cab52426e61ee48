package flatshade.web.shell;

import flatshade.engine.Names;
import flatshade.engine.play.Setup;
import java.util.List;

/**
 * One of the page's parameters, as a game knows it.
 *
 * @param used whether it has any effect on the way that this run began
 * @param values those that it takes, if it is one of a list and a wrong one is not refused
 */
public record Parameter(String name, boolean used, List<String> values) {
  public static Parameter of(String name, boolean used, String... values) {
    return new Parameter(name, used, List.of(values));
  }

  /** The setup's value if it is one of the list. A wrong one is left for the warning. */
  public String valueIn(Setup setup, String fallback) {
    String value = Names.fold(setup.text(name, "").trim());
    return values.contains(value) ? value : fallback;
  }
}
