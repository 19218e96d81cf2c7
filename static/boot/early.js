// The screen before Python is there, and the taps made on it, which game/app/early.py carries out.

// The attributes that make an element a place on the board, and the action of a tap on it.
var PLACES = { "data-colour": "colour", "data-line": "line", "data-bin": "line", "data-cell": "cell" };
var CONTROLS = "[data-action],[" + Object.keys(PLACES).join("],[") + "]";

var homeScreen;
var boardStamp; // that of the board on show, if one is
var earlyTaps = [];

function each(selector, change) {
  Array.prototype.forEach.call(document.querySelectorAll("#app " + selector), change);
}

function prerendered(name) {
  var template = document.getElementById("boot-" + name);
  return template && template.innerHTML;
}

function show(markup) {
  document.getElementById("app").innerHTML = markup;
}

function showAndFocus(markup, action) {
  show(markup);
  window.scrollTo(0, 0);
  var control = document.querySelector('[data-action="' + action + '"]');
  if (control) control.focus({ preventScroll: true });
}

function showHome(stamp) {
  var preview = homePreview(stamp);
  var markup = preview ? preview.markup : prerendered("home-" + root.lang);
  if (markup) show(markup);
  if (!preview && stamp) {
    each("[data-newcomer]", conceal);
  } else if (preview && preview.day !== localDay()) {
    each("[data-dated]", conceal);
  } else if (!stamp && site.files && !hindrance) {
    each(".emblem", function (emblem) {
      emblem.outerHTML = prerendered("demonstration");
    });
  }
  homeScreen = document.getElementById("app").innerHTML;
}

// It keeps its room, so that nothing moves when Python fills it.
function conceal(node) {
  node.classList.add("boot-unknown");
}

function showFirstScreen() {
  var stamp = storageStamp();
  var board = boardPreview(stamp);
  if (board) {
    boardStamp = stamp;
    show(board.markup);
  } else {
    showHome(stamp);
  }
  document.addEventListener("click", onEarlyTap, true);
}

function clearBusy() {
  each("[aria-busy]", function (control) {
    control.removeAttribute("aria-busy");
  });
}

function tapOn(control) {
  var place = Object.keys(PLACES).filter(control.hasAttribute, control)[0];
  return place
    ? [PLACES[place], control.getAttribute(place)]
    : [control.getAttribute("data-action"), control.getAttribute("data-value") || ""];
}

function onEarlyTap(event) {
  var control = event.target.closest && event.target.closest(CONTROLS);
  if (!control || control.getAttribute("aria-disabled") === "true") return;
  if (boardStamp) onBoardTap(control, tapOn(control));
  else onHomeTap(control, tapOn(control));
}

function onBoardTap(control, tap) {
  if (stopped) return;
  earlyTaps.push(tap);
  control.setAttribute("aria-busy", "true");
  // Only Python knows when a move is complete, so the main button takes taps from now on.
  each('[data-action="confirm"]', function (button) {
    button.removeAttribute("aria-disabled");
    button.classList.remove("idle");
  });
}

// Nearly all of home's buttons lead away, so a second choice replaces the first.
function onHomeTap(control, tap) {
  clearBusy();
  earlyTaps = earlyTaps.filter(function (earlier) {
    return earlier[0] === "dismiss";
  });
  if (tap[0] === "back") return showAndFocus(homeScreen, "rules");
  earlyTaps.push(tap);
  if (tap[0] === "rules") showAndFocus(prerendered("rules-" + root.lang), "back");
  else if (!stopped) control.setAttribute("aria-busy", "true");
}

// For Python: null if there is nothing for it to do.
function earlyReport() {
  if (!boardStamp && !earlyTaps.length) return null;
  var outdated = Boolean(boardStamp) && boardStamp !== storageStamp();
  return JSON.stringify({ taps: earlyTaps, board: Boolean(boardStamp), outdated: outdated });
}

// Taps made while Python held the page arrive after it is ready. They were meant for the old board.
function endEarlyTaps(boardHasChanged) {
  var now = performance.now();
  function dropIfEarly(event) {
    if (event.timeStamp < now) event.stopImmediatePropagation();
    else window.removeEventListener("click", dropIfEarly, true);
  }
  if (boardHasChanged) window.addEventListener("click", dropIfEarly, true);
  document.removeEventListener("click", onEarlyTap, true);
  clearBusy();
}
