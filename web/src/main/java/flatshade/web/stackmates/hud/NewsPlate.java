package flatshade.web.stackmates.hud;

import flatshade.engine.messages.Messages;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.present.hud.Line;
import flatshade.stackmates.state.Team;
import flatshade.web.dom.El;
import flatshade.web.screens.Caption;
import flatshade.web.stackmates.controls.Steering;
import org.jspecify.annotations.Nullable;

/** The one line of words in a pane, with its picture and its key. */
final class NewsPlate {
  private static final int PIXELS_A_LETTER = 3000;
  private static final int MOST_LETTERS = 160;

  private final Messages words;
  private final @Nullable Steering steering;
  private final El plate;
  private final Icon icon;
  private final El cap;
  private final Caption caption;
  private @Nullable Line shown;
  private String text = "";

  NewsPlate(El parent, Messages words, @Nullable Steering steering) {
    this.words = words;
    this.steering = steering;
    plate = parent.div("bulletin plate line").attr("role", "status");
    icon = new Icon(plate, "");
    cap = plate.div("cap");
    caption = new Caption(plate.div("sentence"), PIXELS_A_LETTER, MOST_LETTERS);
  }

  /** At a time in seconds, over a view of so many square CSS pixels. */
  void show(Line line, double now, double area) {
    if (!line.equals(shown)) {
      shown = line;
      text = words.text(line.text());
      Team speaker = line.speaker();
      // A card stays long, so it takes the goal's place, clear of the prompts under the unit.
      boolean card = line.kind() != Line.Kind.NEWS && line.kind() != Line.Kind.WARNING;
      plate.flag("goal", card).flag("news", !card);
      plate.flag("said", !text.isEmpty()).attr("data-kind", Ids.of(line.kind()));
      icon.draw(line.icon()).svg.show(!line.icon().isEmpty()).flag("head", speaker != null);
      if (speaker != null) {
        Icon.tint(icon.svg, speaker);
      }
    }
    cap.text(
        steering == null || line.button() == 0
            ? ""
            : steering.prompt(
                line.button() == Controls.KICK ? steering.actions.kick : steering.actions.use));
    caption.show(text, now, area);
  }
}
