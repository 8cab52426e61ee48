package flatshade.stackmates.present.actors;

import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.present.models.Model;
import flatshade.stackmates.present.models.Models;
import java.util.List;

/** A class's models, where its head, mitts and feet go, and its usual mood. */
final class Physique {
  /** What eyes can say. */
  enum Mood {
    OPEN,
    HAPPY,
    CROSS,
    KEEN,
    SLY,
    WORRIED,
    SHUT,
    DAZED
  }

  final Model head;
  final Model body;
  final Model foot;
  final float headY;
  final float headZ;
  final float headSize;
  final float mittX;
  final float mittY;
  final float mittSize;
  final float footX;
  final float footSize;
  final float reach;
  final Mood mood;
  final boolean scarf;
  final boolean wings;

  Physique(UnitClass.Look look, Models models) {
    head = models.get(look.model(), "-head", "team");
    body = models.get(look.model(), "-body", "team");
    foot = models.get(look.foot(), "", "team");
    headY = look.head().get(0).floatValue();
    headZ = look.head().get(1).floatValue();
    headSize = look.head().get(2).floatValue();
    mittX = look.mitts().get(0).floatValue();
    mittY = look.mitts().get(1).floatValue();
    mittSize = look.mitts().get(2).floatValue();
    footX = look.feet().get(0).floatValue();
    footSize = look.feet().get(1).floatValue();
    reach = (float) look.reach();
    mood = Ids.read(look.mood().row(), 0, List.of(Mood.values()));
    scarf = look.scarf();
    wings = look.wings();
  }
}
