/** A room's match on screen: its pace, its people's names, pings and emotes. */
package flatshade.web.online.match;
