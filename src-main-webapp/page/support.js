// A classic script in old syntax, so that it runs in the browsers that it has to turn away.
(function () {
  var message = document.getElementById("unsupported");
  if (
    message &&
    !(window.WebGL2RenderingContext && window.customElements && window.ResizeObserver)
  ) {
    message.textContent =
      "Flatshade needs WebGL2, and this browser does not offer it. " +
      "Turn on graphics acceleration in its settings, or try a current Firefox, Chrome or Safari.";
    message.removeAttribute("hidden");
  }
})();
