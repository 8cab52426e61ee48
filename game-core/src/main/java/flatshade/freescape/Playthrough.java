package flatshade.freescape;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Setup;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Saves;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.panel.PanelEvent;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A Freescape game for a program to play by named actions, and to look into. It follows the classic
 * rules, as the jar's {@code play} does. Lengths are in cells and angles in degrees.
 *
 * <pre>{@code
 * var game = Playthrough.start(world).play("forward*3 fire");
 * assertFalse(game.object("gate").visible());
 * }</pre>
 */
public final class Playthrough {
  /** A point: X is east, Y up and Z north. */
  public record Position(double x, double y, double z) {}

  /**
   * An object as it is now. The position is its box's lowest corner; a game file's have no name.
   */
  public record ObjectState(
      int id, String name, Position position, boolean visible, boolean destroyed) {}

  private final FreescapeGame game;
  private final Simulation simulation;
  private final Playback playback;
  private final List<String> messages = new ArrayList<>();

  private Playthrough(FreescapeGame game) {
    this.game = game;
    simulation = game.simulation();
    playback = new Playback(game.classic());
  }

  /** A new game, from the world's start. */
  public static Playthrough start(World world) {
    return start(Setup.EMPTY, world);
  }

  /**
   * A new game. The setup may give a {@code seed}, a {@code character}, and an {@code area}, {@code
   * entrance} or {@code at} to start from.
   *
   * @throws BadInput if the world cannot be played, or lacks what the setup names
   */
  public static Playthrough start(Setup setup, World world) {
    return new Playthrough(FreescapeGame.start(setup.with("style", "classic"), world));
  }

  /**
   * Carries on from the text of a {@link #save}.
   *
   * @throws BadInput if it is damaged, or of another world
   */
  public static Playthrough load(World world, String save) {
    return new Playthrough(FreescapeGame.resume(Titles.load(world, save), true));
  }

  /**
   * Plays actions such as {@code "forward*3 left fire wait:2"}, each to the end of its scripts.
   * Once the game is over they do nothing.
   *
   * @throws BadInput with none played, if a word is not an action
   */
  public Playthrough play(String actions) {
    for (String action : Playback.parse(actions)) {
      playback.play(action);
      for (PanelEvent event : simulation.panel().events()) {
        if (event.kind() == PanelEvent.Kind.MESSAGE || event.kind() == PanelEvent.Kind.PAGE) {
          messages.add(event.text());
        }
      }
    }
    return this;
  }

  /** The title of the area that the player is in. */
  public String area() {
    return simulation.travel().areaName();
  }

  public int areaId() {
    return simulation.state().area().id();
  }

  /** Where the eye is. */
  public Position position() {
    Player player = simulation.player();
    return new Position(player.x(), player.y(), player.z());
  }

  /** From 0, which is north, through 90, which is east, up to 360. */
  public double heading() {
    return simulation.player().yaw();
  }

  public int score() {
    return simulation.player().score();
  }

  public int energy() {
    return simulation.player().energy();
  }

  /** In Castle Master, strength. */
  public int shield() {
    return simulation.player().shield();
  }

  /** Why the game is over, such as {@code won} or {@code fall}; empty while it goes on. */
  public String ending() {
    Ending ending = simulation.ending();
    return ending == null ? "" : ending.key();
  }

  /** Every message so far, oldest first, in English. */
  public List<String> messages() {
    return List.copyOf(messages);
  }

  public boolean bit(int number) {
    return bit(Integer.toString(number));
  }

  /** A bit by the name that the world's text declares. */
  public boolean bit(String name) {
    return simulation.state().bit(slot("bit", name));
  }

  public int variable(int number) {
    return variable(Integer.toString(number));
  }

  /** A variable by the name that the world's text declares. */
  public int variable(String name) {
    return simulation.state().variable(slot("variable", name));
  }

  /** The area's own objects and then the shared ones, shown or not. */
  public List<ObjectState> objects() {
    return states(simulation.state().present());
  }

  /** The objects of any area, which is given by name, title or id. */
  public List<ObjectState> objects(String area) {
    return states(simulation.state().items(StartingPlace.area(simulation.world(), area).id()));
  }

  /**
   * The first of {@link #objects()} with a name or id.
   *
   * @throws BadInput if there is none
   */
  public ObjectState object(String name) {
    return find(name, objects());
  }

  /** The same, among the objects of any area. */
  public ObjectState object(String name, String area) {
    return find(name, objects(area));
  }

  /** The game as text, which later versions can {@link #load}. Only before it is over. */
  public String save() {
    return Saves.write(simulation);
  }

  /** The same game, to tick in real time, hash, snapshot and restore. */
  public FreescapeGame game() {
    return game;
  }

  private int slot(String kind, String name) {
    List<String> declared = new ArrayList<>();
    for (Row row : Row.all(simulation.world().rows(), kind)) {
      if (Names.same(row.text(0), name)) {
        return row.whole(1, 0, WorldState.SLOTS - 1);
      }
      declared.add(row.text(0));
    }
    double number = Numbers.parse(name);
    if (number >= 0 && number < WorldState.SLOTS && number == Numbers.floor(number)) {
      return Numbers.floor(number);
    }
    declared.add("a number up to " + (WorldState.SLOTS - 1));
    throw new BadInput(
        "There is no " + kind + " \"" + name + "\". Try: " + String.join(", ", declared) + ".");
  }

  private static ObjectState find(String name, List<ObjectState> objects) {
    Set<String> known = new LinkedHashSet<>();
    for (ObjectState object : objects) {
      String id = Integer.toString(object.id());
      if (id.equals(name) || Names.within(object.name(), name)) {
        return object;
      }
      known.add(object.name().isEmpty() ? id : object.name());
    }
    throw new BadInput(
        "There is no object \"" + name + "\" here. Try: " + String.join(", ", known) + ".");
  }

  private static List<ObjectState> states(List<LiveItem> items) {
    List<ObjectState> states = new ArrayList<>();
    for (LiveItem item : items) {
      Point at = item.position();
      states.add(
          new ObjectState(
              item.id(),
              item.item().label().name(),
              new Position(Point.inCells(at.x()), Point.inCells(at.y()), Point.inCells(at.z())),
              item.visible(),
              item.destroyed()));
    }
    return states;
  }
}
