package flatshade.stackmates.present;

import flatshade.engine.scene.Quality;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Vec3;
import flatshade.stackmates.content.Outfit;
import flatshade.stackmates.present.actors.Crew;
import flatshade.stackmates.present.actors.Fleet;
import flatshade.stackmates.present.actors.Hands;
import flatshade.stackmates.present.actors.Puppet;
import flatshade.stackmates.present.actors.Puppets;
import flatshade.stackmates.present.actors.Stacks;
import flatshade.stackmates.present.effects.Flourishes;
import flatshade.stackmates.present.effects.Weather;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.present.models.WeaponModels;
import flatshade.stackmates.present.scenery.Scenery;
import flatshade.stackmates.present.sound.Cue;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.present.things.Buildings;
import flatshade.stackmates.present.things.Cargo;
import flatshade.stackmates.present.things.Furniture;
import flatshade.stackmates.present.things.Giants;
import flatshade.stackmates.present.things.Markers;
import flatshade.stackmates.present.things.Ornaments;
import flatshade.stackmates.present.things.Pads;
import flatshade.stackmates.present.things.RallyRings;
import flatshade.stackmates.present.things.Shots;
import flatshade.stackmates.present.things.Sites;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Entity;
import java.util.function.BiConsumer;

/**
 * Shows a match. Call {@link #tick} after every tick of it, {@link #advance} once a frame, and then
 * {@link #scene} for each viewport.
 */
public final class MatchView {
  private static final float LONGEST_FRAME_SECONDS = 0.2f;

  final Stage stage;
  private final Viewpoint[] viewpoints;
  private final Flourishes effects;
  private final Weather weather;
  private final Scenery scenery;
  private final Puppets puppets;
  private final Reactions reactions;
  private final Cargo cargo;

  private final Crew crew;
  private final Fleet fleet;
  private final Stacks stacks;
  private final Furniture furniture;
  private final RallyRings rallies;
  private final Pads pads;
  private final Buildings buildings;
  private final Giants giants;
  private final Sites sites;
  private final Shots shots;
  private final Markers markers;

  /**
   * @param panes how many viewpoints it has, up to {@link Viewpoint#MOST}
   * @throws flatshade.engine.BadInput if the arena names a theme, a model, a sound or an icon that
   *     there is not
   */
  public MatchView(Match match, int panes) {
    stage = new Stage(match);
    Cue.insistOnAll(match.content);
    Readings.insistOnIcons(match.content);
    viewpoints = new Viewpoint[panes];
    for (int i = 0; i < viewpoints.length; i++) {
      viewpoints[i] = new Viewpoint(stage, i);
    }
    effects = new Flourishes(stage);
    weather = new Weather(stage);
    scenery = new Scenery(stage, effects);
    puppets = new Puppets(stage, effects);
    WeaponModels weapons = new WeaponModels(stage.models, match.content);
    Ornaments ornaments = new Ornaments(stage);
    cargo = new Cargo(stage, weapons, ornaments);
    reactions = new Reactions(stage, effects, puppets, cargo, viewpoints);
    Hands hands = new Hands(stage, cargo, weapons, ornaments);
    crew = new Crew(stage, hands, ornaments);
    fleet = new Fleet(stage, crew, hands, cargo, ornaments);
    stacks = new Stacks(stage, crew, hands, ornaments);
    furniture = new Furniture(stage, cargo, effects);
    rallies = new RallyRings(stage);
    pads = new Pads(stage, cargo, ornaments, effects);
    buildings = new Buildings(stage, effects);
    giants = new Giants(stage);
    sites = new Sites(stage);
    shots = new Shots(stage, weapons, ornaments, effects);
    markers = new Markers(stage);
  }

  /** Turns off shaking and idle swaying, and white flashes. */
  public void calm(boolean reducedMotion, boolean noFlashing) {
    stage.reducedMotion = reducedMotion;
    stage.noFlashing = noFlashing;
  }

  /** Dresses whichever unit a seat has. */
  public void dress(int seat, Outfit outfit) {
    crew.dress(seat, outfit);
  }

  public Viewpoint viewpoint(int index) {
    return viewpoints[index];
  }

  /** Has a function move each entity from where the match has it to where it is drawn. */
  public void ease(BiConsumer<Entity, Vec3> easing) {
    stage.easing = easing;
  }

  /** Call when the ticks after one have been played again, which makes their newcomers anew. */
  public void replayedAfter(int tick) {
    puppets.recast(tick);
  }

  /** Takes in the latest tick's events. */
  public void tick() {
    reactions.tick();
    puppets.tick();
    pads.tick();
    buildings.tick();
    furniture.tick();
    shots.tick();
  }

  /**
   * Moves every animation and camera on.
   *
   * @param seconds since the last frame; 0 while paused
   * @param blend how far the picture is from the previous tick to the latest, from 0 to 1
   */
  public void advance(double seconds, double blend) {
    stage.elapsed = Math.min((float) seconds, LONGEST_FRAME_SECONDS);
    stage.now += stage.elapsed;
    stage.blend = (float) blend;
    puppets.advance();
    scenery.advance();
    effects.advance();
    for (Viewpoint viewpoint : viewpoints) {
      viewpoint.advance();
    }
  }

  /** Where an entity's feet are drawn in this frame. The next call reuses the vector. */
  public Vec3 position(Entity entity) {
    return stage.place(entity);
  }

  /**
   * The picture from a viewpoint. The scene is the view's own, and the next call refills it.
   *
   * @param aspect the viewport's width over its height
   */
  public Scene scene(Viewpoint viewpoint, float aspect, Quality quality) {
    viewpoint.fit(aspect);
    stage.models.builder.fine = quality.fine;
    stage.scene.begin(viewpoint.camera(), quality);
    for (int i = 0; i < puppets.all.size(); i++) {
      Puppet puppet = puppets.all.get(i);
      crew.draw(puppet, viewpoint);
      fleet.draw(puppet, viewpoint, puppets);
      stacks.draw(puppet);
    }
    stacks.drawGhost(viewpoint);
    furniture.draw();
    cargo.draw(viewpoint);
    pads.draw(viewpoint);
    buildings.draw(viewpoint);
    giants.draw(viewpoint);
    sites.draw();
    rallies.draw();
    shots.draw();
    markers.draw(viewpoint);
    effects.draw();
    weather.draw();
    scenery.draw(viewpoint);
    return stage.scene;
  }
}
