/** A worker that says when time has passed. A hidden tab's own timers run once a second at best. */

let timer = 0;

onmessage = ({ data: millis }) => {
  clearInterval(timer);
  timer = setInterval(() => postMessage(0), millis);
};
