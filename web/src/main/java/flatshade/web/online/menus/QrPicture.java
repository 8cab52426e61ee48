package flatshade.web.online.menus;

import io.nayuki.qrcodegen.QrCode;

/**
 * A QR code as SVG: a path of its dark squares, in a box that has the margin which readers need.
 */
record QrPicture(String viewBox, String path) {
  private static final int MARGIN = 4;

  /** A link is ASCII, so its characters are its bytes. */
  static QrPicture of(String link) {
    byte[] bytes = new byte[link.length()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) link.charAt(i);
    }
    QrCode code = QrCode.encodeBinary(bytes, QrCode.Ecc.LOW);
    StringBuilder path = new StringBuilder();
    for (int y = 0; y < code.size; y++) {
      for (int x = 0; x < code.size; x++) {
        if (code.getModule(x, y)) {
          path.append('M').append(x + MARGIN).append(' ').append(y + MARGIN).append("h1v1h-1z");
        }
      }
    }
    int side = code.size + 2 * MARGIN;
    return new QrPicture("0 0 " + side + " " + side, path.toString());
  }
}
