package flatshade.stackmates.view.actors;

import flatshade.stackmates.match.Unit;

/** Where each class has its head, mitts and feet, and its usual mood. */
enum Physique {
  // head y, z, size; mitt x, y, size; foot, x, size; reach overhead; mood
  RIVET(1.06f, 0, 1, 0.5f, 0.48f, 1, "boot", 0.2f, 1, 1.78f, Mood.OPEN),
  BOSUN(1.22f, 0, 1, 0.66f, 0.48f, 1.25f, "boot", 0.25f, 1.15f, 2, Mood.CROSS),
  PATCH(1.16f, 0, 1, 0.54f, 0.5f, 1, "castor", 0, 1, 2.2f, Mood.HAPPY),
  ZIP(1.13f, 0, 0.86f, 0.44f, 0.6f, 0.85f, "shin", 0.14f, 0.85f, 2, Mood.KEEN),
  BOLLARD(1.44f, 0.18f, 0.74f, 0.95f, 0.55f, 1.9f, "boot", 0.34f, 1.5f, 2.05f, Mood.CROSS),
  STOWAWAY(1.02f, 0, 0.88f, 0.5f, 0.5f, 0.75f, "boot", 0.18f, 0.7f, 2, Mood.SLY),
  KITE(1.2f, 0, 0.92f, 0.5f, 0.55f, 1, "jet", 0, 1, 1.9f, Mood.OPEN);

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

  private static final Physique[] ALL = values();

  final float headY;
  final float headZ;
  final float headSize;
  final float mittX;
  final float mittY;
  final float mittSize;
  final String foot;
  final float footX;
  final float footSize;
  final float reach;
  final Mood mood;

  Physique(
      float headY,
      float headZ,
      float headSize,
      float mittX,
      float mittY,
      float mittSize,
      String foot,
      float footX,
      float footSize,
      float reach,
      Mood mood) {
    this.headY = headY;
    this.headZ = headZ;
    this.headSize = headSize;
    this.mittX = mittX;
    this.mittY = mittY;
    this.mittSize = mittSize;
    this.foot = foot;
    this.footX = footX;
    this.footSize = footSize;
    this.reach = reach;
    this.mood = mood;
  }

  static Physique of(Unit unit) {
    return ALL[unit.unitClass().ordinal()];
  }
}
