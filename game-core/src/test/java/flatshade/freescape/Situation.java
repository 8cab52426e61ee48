package flatshade.freescape;

import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.panel.PanelEvent;
import flatshade.freescape.styles.classic.Playback;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A world for a test to play in classic style. */
public final class Situation {
  /** A floor one cell thick, and an entrance in the middle of it that faces north. */
  public static final String GROUND =
      "box floor at 0 0 0 size 127 1 127 colour grey; entrance way-in at 64 1 64\n";

  public final Simulation simulation;
  public final Player player;
  public final Playback playback;

  /** Every message so far. */
  public final List<String> said = new ArrayList<>();

  public Situation(Simulation simulation) {
    this.simulation = simulation;
    player = simulation.player();
    playback = new Playback(simulation);
  }

  public static World world(String rules, String text) {
    return WorldText.parse("test.world", "flatshade 1\nrules " + rules + "\n" + text);
  }

  /** Driller's rules in an area called yard that has {@link #GROUND} and these contents. */
  public static Situation yard(String contents) {
    return yard(contents, "");
  }

  public static Situation yard(String contents, String restOfWorld) {
    return of("driller", contents, restOfWorld);
  }

  public static Situation of(String rules, String contents, String restOfWorld) {
    String text = "area yard {\n" + GROUND + contents + "\n}\n" + restOfWorld;
    return new Situation(Titles.start(world(rules, text), 0));
  }

  public Situation play(String actions) {
    for (String action : Playback.parse(actions)) {
      playback.play(action);
      for (PanelEvent event : simulation.panel().events()) {
        if (event.kind() == PanelEvent.Kind.MESSAGE) {
          said.add(event.text());
        }
      }
    }
    return this;
  }

  public LiveItem item(String name) {
    Item item = simulation.state().area().named(name).get(0);
    return Objects.requireNonNull(
        simulation.state().find(simulation.state().area().id(), item.id()));
  }

  public int variable(int number) {
    return simulation.state().variable(number);
  }

  public String area() {
    return simulation.travel().areaName();
  }
}
