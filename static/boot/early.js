// The screen before Python is there, and the taps made on it.

var homeScreen;

function prerendered(screen) {
  var template = document.getElementById("boot-" + screen + "-" + root.lang);
  return template && template.innerHTML;
}

function show(markup) {
  var app = document.getElementById("app");
  app.innerHTML = markup;
  window.scrollTo(0, 0);
  return app;
}

function clearBusy() {
  var busy = document.querySelector("#app [data-action][aria-busy]");
  if (busy) busy.removeAttribute("aria-busy");
}

function onEarlyTap(event) {
  var target = event.target.closest && event.target.closest("[data-action]");
  if (!target) return;
  var action = target.getAttribute("data-action");
  clearBusy();
  nineCubes.early = { action: action, value: target.getAttribute("data-value") || "" };
  if (action === "rules") {
    focusOn(show(prerendered("rules")), "back");
  } else if (action === "back") {
    nineCubes.early = null;
    focusOn(show(homeScreen), "rules");
  } else if (!stopped) {
    target.setAttribute("aria-busy", "true");
  }
}

function focusOn(app, action) {
  var control = app.querySelector('[data-action="' + action + '"]');
  if (control) control.focus({ preventScroll: true });
}

function showFirstScreen() {
  var app = document.getElementById("app");
  var translated = prerendered("home");
  if (translated) app.innerHTML = translated;
  homeScreen = app.innerHTML;
  document.addEventListener("click", onEarlyTap, true);
}

function endEarlyTaps() {
  document.removeEventListener("click", onEarlyTap, true);
  clearBusy();
}
