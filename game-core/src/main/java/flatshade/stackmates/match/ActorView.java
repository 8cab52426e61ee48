package flatshade.stackmates.match;

import flatshade.stackmates.state.Actor;

/** A unit, a vehicle or a building: something that has a team and can be hurt. */
public abstract class ActorView extends EntityView {
  ActorView(Views views, Actor actor) {
    super(views, actor);
  }

  private Actor actor() {
    return (Actor) now();
  }

  public final Team team() {
    return views.team(actor().team.index);
  }

  public final int health() {
    return actor().health;
  }

  public final int maxHealth() {
    return actor().maxHealth;
  }

  /** How far it is from full health. */
  public final int healthLost() {
    return maxHealth() - health();
  }
}
