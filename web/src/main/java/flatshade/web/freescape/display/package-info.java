/** The modern scene and the classic picture, in WebGL. */
package flatshade.web.freescape.display;
