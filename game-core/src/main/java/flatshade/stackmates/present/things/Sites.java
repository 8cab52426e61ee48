package flatshade.stackmates.present.things;

import flatshade.engine.scene.Pose;
import flatshade.engine.scene.Scene;
import flatshade.engine.scene.Sphere;
import flatshade.stackmates.present.models.Livery;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.stage.Stage;
import flatshade.stackmates.present.stage.Viewpoint;
import flatshade.stackmates.state.Site;

/**
 * Draws the places that are marked on the ground: drop zones, goals, and posts with their flags.
 */
public final class Sites {
  /** How far a flag and its shadow may lie outside their site. */
  private static final float FLAG_REACH = 6;

  private final Stage stage;
  private final Scene scene;
  private final Pose pose;
  private final Flag flag;
  private final Sphere reach = new Sphere();
  private final Model pole;

  /** Modelled at a radius of 1. */
  private final Model[] sites;

  public Sites(Stage stage) {
    this.stage = stage;
    this.scene = stage.scene;
    this.pose = stage.pose;
    flag = new Flag(stage);
    pole = stage.models.get("post-pole");
    sites = stage.models.each(Site.Kind.values(), "site-", "", "team");
  }

  public void draw() {
    for (int i = 0; i < stage.match.sites.size(); i++) {
      Site site = stage.match.sites.get(i);
      reach.set((float) site.x, (float) site.y, (float) site.z, (float) site.radius() + FLAG_REACH);
      if (scene.camera().sees(reach)) {
        site(site, i);
      }
    }
  }

  private void site(Site site, int order) {
    float x = (float) site.x;
    float y = (float) site.y;
    float z = (float) site.z;
    float radius = (float) site.radius();
    Livery livery = Stage.livery(site.owner);
    // Sites may overlap, so each lies a hair above the one before.
    pose.at(x, y + site.kind.ordinal() * 0.008f + order * 0.0002f, z)
        .yaw(Viewpoint.YAW + 180)
        .scale(radius, 1, radius);
    scene.plain().floor(y).add(sites[site.kind.ordinal()].mesh(livery));
    if (site.kind != Site.Kind.POST) {
      return;
    }
    if (site.progress > 0) {
      pose.at(x, y + 0.07f, z).scale(radius * 0.84f);
      scene.tint(Stage.livery(site.claimant).main).add(stage.dial((float) site.progress));
    }
    pose.at(x, y, z);
    scene.plain().add(pole.mesh(livery));
    pose.move(0, site.owner == null ? 1 : 2.8f - 1.6f * (float) site.progress, 0).yaw(180);
    flag.fly(livery);
  }
}
