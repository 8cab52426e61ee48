package flatshade.cli.gltf;

import flatshade.engine.world.Face;
import flatshade.engine.world.Palette;
import flatshade.engine.world.Point;
import flatshade.engine.world.Rgb;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;

/** Turns solids into glTF meshes, with a primitive for each material that their faces wear. */
final class Meshes {
  static final String UNLIT = "KHR_materials_unlit";

  private static final int LINES = 1;

  /** Flat shapes stand this far off their plane, in cells, so as not to flicker against a wall. */
  private static final float LIFT = 0.01f;

  private record Paint(String name, int colour) {}

  /** All that a mesh depends on. Only a polygon's corners are tied to its position. */
  private record Look(
      Shape shape, Point anchor, Point size, List<Integer> materials, Palette palette) {}

  private final Glb glb;
  private final boolean lit;
  private final Map<Paint, Integer> materials = new LinkedHashMap<>();
  private final Map<Look, Integer> meshes = new LinkedHashMap<>();

  Meshes(Glb glb, boolean lit) {
    this.glb = glb;
    this.lit = lit;
  }

  /** glTF is right-handed, so north is its -Z. A cell is a metre. */
  static Vector3f vector(Point point) {
    return new Vector3f(point.x(), point.y(), -point.z()).div(Point.CELL);
  }

  /**
   * The index of a solid's mesh, about its lowest corner; -1 if none of it is drawn. Solids that
   * look alike share one.
   */
  int add(String name, Solid solid, Palette palette) {
    Point anchor = solid.shape() instanceof Shape.Polygon ? solid.position() : Point.ZERO;
    Look look = new Look(solid.shape(), anchor, solid.size(), solid.materials(), palette);
    return meshes.computeIfAbsent(look, unused -> addMesh(name, solid, palette));
  }

  private int addMesh(String name, Solid solid, Palette palette) {
    Map<Integer, List<Face>> byMaterial = new LinkedHashMap<>();
    for (Face face : solid.faces()) {
      if (face.material() != 0 && (face.isLine() || normal(face).length() > 0)) {
        byMaterial.computeIfAbsent(face.material(), unused -> new ArrayList<>()).add(face);
      }
    }
    List<Object> primitives = new ArrayList<>();
    byMaterial.forEach(
        (number, faces) -> primitives.add(primitive(solid, faces, material(palette, number))));
    return primitives.isEmpty()
        ? -1
        : glb.add("meshes", Glb.object("name", name, "primitives", primitives));
  }

  private Map<String, Object> primitive(Solid solid, List<Face> faces, int material) {
    List<Vector3f> positions = new ArrayList<>();
    List<Vector3f> normals = new ArrayList<>();
    for (Face face : faces) {
      Vector3f normal = normal(face);
      for (Point corner : face.isLine() ? face.corners() : anticlockwiseTriangles(face)) {
        Vector3f position = vector(corner.minus(solid.position()));
        positions.add(solid.shape().flat() ? position.fma(LIFT, normal) : position);
        normals.add(normal);
      }
    }
    Map<String, Object> attributes = Glb.object("POSITION", glb.addVectors(positions));
    Map<String, Object> primitive = Glb.object("attributes", attributes, "material", material);
    if (faces.get(0).isLine()) {
      primitive.put("mode", LINES);
    } else {
      attributes.put("NORMAL", glb.addVectors(normals));
    }
    return primitive;
  }

  private static List<Point> anticlockwiseTriangles(Face face) {
    List<Point> corners = face.corners();
    List<Point> triangles = new ArrayList<>();
    for (int i = 2; i < corners.size(); i++) {
      triangles.addAll(List.of(corners.get(0), corners.get(i), corners.get(i - 1)));
    }
    return triangles;
  }

  private static Vector3f normal(Face face) {
    double[] normal = face.normal();
    return new Vector3f((float) normal[0], (float) normal[1], (float) -normal[2]);
  }

  /** A stipple is fixed to the screen, which glTF cannot say, so it becomes its blended colour. */
  private int material(Palette palette, int number) {
    int colour = palette.colour(number);
    String name = palette.material(number).name();
    Paint paint = new Paint(name.isEmpty() ? Rgb.text(colour) : name, colour);
    return materials.computeIfAbsent(paint, this::addMaterial);
  }

  private int addMaterial(Paint paint) {
    List<Double> factor =
        List.of(linear(paint.colour >> 16), linear(paint.colour >> 8), linear(paint.colour), 1.0);
    Map<String, Object> surface = Glb.object("baseColorFactor", factor, "metallicFactor", 0);
    Map<String, Object> material = Glb.object("name", paint.name, "pbrMetallicRoughness", surface);
    if (!lit) {
      material.put("extensions", Glb.object(UNLIT, Glb.object()));
      glb.put("extensionsUsed", List.of(UNLIT));
    }
    return glb.add("materials", material);
  }

  /** The low byte, from sRGB to the linear light that glTF's factors are in. */
  private static double linear(int channel) {
    double value = (channel & 0xFF) / 255.0;
    return value <= 0.04045 ? value / 12.92 : Math.min(1, Math.pow((value + 0.055) / 1.055, 2.4));
  }
}
