// Starts the page, or says why it cannot. Any browser must be able to read this.
(function () {
  function tell(text) {
    var message = document.body.appendChild(document.createElement("p"));
    message.setAttribute("role", "alert");
    message.style.cssText = "max-width: 36em; margin: 3em auto; padding: 0 1em; font: 17px/1.5 sans-serif";
    message.textContent = text;
  }
  if (location.protocol === "file:") {
    return tell("A browser will not run Inlay from a file. Put this folder on any web host, or run “python3 -m http.server” in it and open the address that it prints.");
  }
  // These are the newest things that the page needs.
  if (!(window.AbortSignal && AbortSignal.any && CSS.supports("color", "light-dark(red, red)"))) {
    return tell("This browser is too old for Inlay. Please update it, or try another.");
  }
  if (!window.WebAssembly) {
    return tell("Inlay needs WebAssembly, which is switched off in this browser. Allow it for this site, or try another browser.");
  }
  var script = document.createElement("script");
  script.type = "module";
  script.src = document.querySelector("meta[name=inlay-release]").dataset.folder + "page.js";
  script.onerror = function () {
    tell("Inlay could not be loaded. Check the connection, then reload the page.");
  };
  document.head.appendChild(script);
})();
