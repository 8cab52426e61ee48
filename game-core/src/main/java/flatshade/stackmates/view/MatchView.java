package flatshade.stackmates.view;

import flatshade.engine.scene.Quality;
import flatshade.engine.scene.Scene;
import flatshade.stackmates.match.Entity;
import flatshade.stackmates.match.Match;
import org.joml.Vector3f;

/**
 * Shows a match. Call {@link #tick} after every tick of it, {@link #advance} once a frame, and then
 * {@link #scene} for each viewport.
 */
public final class MatchView {
  private static final float LONGEST_FRAME_SECONDS = 0.2f;

  final Stage stage;
  private final Viewpoint[] viewpoints = new Viewpoint[Viewpoint.MOST];
  private final Effects effects;
  private final Scenery scenery;
  private final Puppets puppets;
  private final Reactions reactions;
  private final Loads loads;
  private final Armoury armoury;
  private final Crew crew;
  private final Fleet fleet;
  private final Pads pads;
  private final Buildings buildings;
  private final Shots shots;
  private final Markers markers;

  /**
   * @throws flatshade.engine.BadInput if the arena names a theme or a model that there is not
   */
  public MatchView(Match match) {
    stage = new Stage(match);
    for (int i = 0; i < viewpoints.length; i++) {
      viewpoints[i] = new Viewpoint(stage, i);
    }
    effects = new Effects(stage);
    scenery = new Scenery(match.world(), stage.theme, stage.models);
    puppets = new Puppets(stage, effects);
    reactions = new Reactions(stage, effects, puppets, viewpoints);
    armoury = new Armoury(stage.models);
    loads = new Loads(stage, armoury);
    crew = new Crew(stage, loads, armoury);
    fleet = new Fleet(stage, crew, loads);
    pads = new Pads(stage, loads, effects);
    buildings = new Buildings(stage, effects);
    shots = new Shots(stage, armoury, effects);
    markers = new Markers(stage);
  }

  /** Turns off shaking and idle swaying, and white flashes. */
  public void calm(boolean reducedMotion, boolean noFlashing) {
    stage.reducedMotion = reducedMotion;
    stage.noFlashing = noFlashing;
  }

  /** One of the {@link Viewpoint#MOST} viewpoints. */
  public Viewpoint viewpoint(int index) {
    return viewpoints[index];
  }

  /** Takes in the latest tick's events. */
  public void tick() {
    reactions.tick();
    puppets.tick();
    pads.tick();
    buildings.tick();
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
    scenery.advance(stage.elapsed, effects);
    effects.particles.advance(stage.elapsed);
    for (Viewpoint viewpoint : viewpoints) {
      viewpoint.advance();
    }
  }

  /** Where an entity's feet are drawn in this frame. */
  public Vector3f position(Entity entity, Vector3f out) {
    return out.set(stage.x(entity), stage.y(entity), stage.z(entity));
  }

  /**
   * One of the theme's colours, for a map: {@code floor}, {@code patch}, {@code wall} or {@code
   * void}.
   */
  public int colour(String name) {
    return name.equals("void") ? stage.theme.lighting.backdrop() : stage.models.colour(name);
  }

  /**
   * The picture from a viewpoint. The scene is the view's own, and the next call refills it.
   *
   * @param aspect the viewport's width over its height
   */
  public Scene scene(Viewpoint viewpoint, float aspect, Quality quality) {
    viewpoint.aim(aspect);
    stage.models.fine = quality.fine;
    stage.scene.begin(viewpoint.camera(), quality);
    for (int i = 0; i < puppets.all.size(); i++) {
      Puppet puppet = puppets.all.get(i);
      crew.draw(puppet, viewpoint);
      fleet.draw(puppet, viewpoint, puppets);
    }
    loads.draw(viewpoint);
    pads.draw(viewpoint, puppets);
    buildings.draw(viewpoint);
    shots.draw();
    markers.draw(viewpoint);
    effects.draw();
    scenery.draw(stage.scene, viewpoint, stage.elapsed);
    return stage.scene;
  }
}
