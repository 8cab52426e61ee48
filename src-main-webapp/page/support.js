// A classic script in old syntax, so that it runs in the browsers that it has to turn away.
(function () {
  var message = document.getElementById("unsupported");
  if (
    message &&
    !(
      window.WebGL2RenderingContext &&
      window.customElements &&
      window.ResizeObserver &&
      window.CSS &&
      CSS.supports("container-type", "size")
    )
  ) {
    message.removeAttribute("hidden");
  }
})();
