/** What buttons do, and which unit each person has. They may call on any rule. */
package flatshade.stackmates.rules.seats;
