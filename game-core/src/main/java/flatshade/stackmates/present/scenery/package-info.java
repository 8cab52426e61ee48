/** An arena's ground, solids and props. */
package flatshade.stackmates.present.scenery;
