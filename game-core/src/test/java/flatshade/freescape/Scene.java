package flatshade.freescape;

import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.classic.Playback;
import flatshade.freescape.rules.Expedition;
import flatshade.freescape.rules.Player;
import flatshade.freescape.rules.panel.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A world for a test to play in classic style. */
public final class Scene {
  /** A floor one cell thick, and an entrance in the middle of it that faces north. */
  public static final String GROUND =
      "box floor at 0 0 0 size 127 1 127 colour grey; entrance way-in at 64 1 64\n";

  public final Expedition expedition;
  public final Player player;
  public final Playback playback;

  /** Every message so far. */
  public final List<String> said = new ArrayList<>();

  public Scene(Expedition expedition) {
    this.expedition = expedition;
    player = expedition.player();
    playback = new Playback(expedition);
  }

  public static World world(String rules, String text) {
    return WorldText.parse("test.world", "flatshade 1\nrules " + rules + "\n" + text);
  }

  /** Driller's rules in an area called yard that has {@link #GROUND} and these contents. */
  public static Scene yard(String contents) {
    return yard(contents, "");
  }

  public static Scene yard(String contents, String restOfWorld) {
    return of("driller", contents, restOfWorld);
  }

  public static Scene of(String rules, String contents, String restOfWorld) {
    String text = "area yard {\n" + GROUND + contents + "\n}\n" + restOfWorld;
    return new Scene(Expedition.start(world(rules, text), 0));
  }

  public Scene play(String actions) {
    for (String action : Playback.parse(actions)) {
      playback.play(action);
      for (Event event : expedition.panel().events()) {
        if (event.kind() == Event.Kind.MESSAGE) {
          said.add(event.text());
        }
      }
    }
    return this;
  }

  public LiveItem item(String name) {
    Item item = expedition.state().area().named(name).get(0);
    return Objects.requireNonNull(
        expedition.state().find(expedition.state().area().id(), item.id()));
  }

  public int variable(int number) {
    return expedition.state().variable(number);
  }

  public String area() {
    return expedition.travel().areaName();
  }
}
