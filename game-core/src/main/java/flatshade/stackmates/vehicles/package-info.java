/** The table of vehicles. */
package flatshade.stackmates.vehicles;
